/** What brokers and stores alike need of the harness: servers to run on, and holds on the wire. */
@NullMarked
package dev.ackcheck.runtime.spi;

import org.jspecify.annotations.NullMarked;
