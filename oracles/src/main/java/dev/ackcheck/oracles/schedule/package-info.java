/** Faults that are chosen one by one, and not by an oracle's script. */
@NullMarked
package dev.ackcheck.oracles.schedule;

import org.jspecify.annotations.NullMarked;
