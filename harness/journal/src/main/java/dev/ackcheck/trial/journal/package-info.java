/** The state that all parts of one trial share: its events and its messages. */
@NullMarked
package dev.ackcheck.trial.journal;

import org.jspecify.annotations.NullMarked;
