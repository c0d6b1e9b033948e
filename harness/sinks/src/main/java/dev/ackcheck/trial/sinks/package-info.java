/** Where a target's side effects arrive, and are counted. */
@NullMarked
package dev.ackcheck.trial.sinks;

import org.jspecify.annotations.NullMarked;
