/** One run: its brokers, its builds, and the way from a target to its results. */
@NullMarked
package dev.ackcheck.run;

import org.jspecify.annotations.NullMarked;
