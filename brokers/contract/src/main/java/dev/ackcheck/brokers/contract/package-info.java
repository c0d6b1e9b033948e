/** What every broker module must do, as a test to extend. */
@NullMarked
package dev.ackcheck.brokers.contract;

import org.jspecify.annotations.NullMarked;
