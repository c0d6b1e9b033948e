/** BullMQ on Redis: its driver and its tap. Keys and values are strings of one char per byte. */
@NullMarked
package dev.ackcheck.brokers.bullmq;

import org.jspecify.annotations.NullMarked;
