/** What happened in one trial, as broker-neutral facts. */
@NullMarked
package dev.ackcheck.oracles.history;

import org.jspecify.annotations.NullMarked;
