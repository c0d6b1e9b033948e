/** The target's processes: how they start, when they are ready, and who restarts them. */
@NullMarked
package dev.ackcheck.trial.process;

import org.jspecify.annotations.NullMarked;
