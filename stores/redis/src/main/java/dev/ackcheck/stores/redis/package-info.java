/** A Redis for each trial of a target that keeps keys there, and the tap in front of it. */
@NullMarked
package dev.ackcheck.stores.redis;

import org.jspecify.annotations.NullMarked;
