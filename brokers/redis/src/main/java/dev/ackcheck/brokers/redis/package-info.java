/** Redis Streams: its driver, its tap and its server settings. Keys and values are strings of one char per byte. */
@NullMarked
package dev.ackcheck.brokers.redis;

import org.jspecify.annotations.NullMarked;
