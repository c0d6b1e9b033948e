/** Runs the engine in a class loader of its own, so that it and a user's project share no library. */
@NullMarked
package dev.ackcheck.isolation;

import org.jspecify.annotations.NullMarked;
