/** RabbitMQ 4, over AMQP 0-9-1. Each trial has a virtual host of its own. */
@NullMarked
package dev.ackcheck.brokers.rabbitmq;

import org.jspecify.annotations.NullMarked;
