/** What a broker module gives the harness, and what it gets from it. */
@NullMarked
package dev.ackcheck.brokers.spi;

import org.jspecify.annotations.NullMarked;
