/** What a store provides, and what its tap asks of a trial. */
@NullMarked
package dev.ackcheck.stores.spi;

import org.jspecify.annotations.NullMarked;
