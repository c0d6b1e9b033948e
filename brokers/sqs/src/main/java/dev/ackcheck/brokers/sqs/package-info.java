/** SQS, on ElasticMQ: its driver, its tap and its server settings. */
@NullMarked
package dev.ackcheck.brokers.sqs;

import org.jspecify.annotations.NullMarked;
