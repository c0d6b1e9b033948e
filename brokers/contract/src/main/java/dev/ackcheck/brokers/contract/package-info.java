/** What every broker module must do, as tests that both the build and {@code ackcheck selfcheck} run. */
@NullMarked
package dev.ackcheck.brokers.contract;

import org.jspecify.annotations.NullMarked;
