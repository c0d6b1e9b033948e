/** NATS JetStream: its driver, its tap and its server settings. */
@NullMarked
package dev.ackcheck.brokers.nats;

import org.jspecify.annotations.NullMarked;
