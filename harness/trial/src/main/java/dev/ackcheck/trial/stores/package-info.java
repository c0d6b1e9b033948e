/** A trial's database, Redis and Debezium, and the effects that are counted in a store. */
@NullMarked
package dev.ackcheck.trial.stores;

import org.jspecify.annotations.NullMarked;
