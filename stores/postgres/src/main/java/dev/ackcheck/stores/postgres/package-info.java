/** A real Postgres with a database for each trial, behind a tap that can hold, fail or cut any statement or commit. */
@NullMarked
package dev.ackcheck.stores.postgres;

import org.jspecify.annotations.NullMarked;
