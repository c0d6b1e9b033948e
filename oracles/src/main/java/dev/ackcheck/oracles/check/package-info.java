/** One checker per oracle: a pure function from a history to a judgement. */
@NullMarked
package dev.ackcheck.oracles.check;

import org.jspecify.annotations.NullMarked;
