/** The catalog of oracles and what they conclude. */
@NullMarked
package dev.ackcheck.oracles;

import org.jspecify.annotations.NullMarked;
