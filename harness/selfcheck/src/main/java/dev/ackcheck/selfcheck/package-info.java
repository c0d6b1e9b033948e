/** What {@code ackcheck selfcheck} runs: the broker contract, and a broken and a fixed target. */
@NullMarked
package dev.ackcheck.selfcheck;

import org.jspecify.annotations.NullMarked;
