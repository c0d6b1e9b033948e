/** The two ways to run a server. */
@NullMarked
package dev.ackcheck.brokers.providers;

import org.jspecify.annotations.NullMarked;
