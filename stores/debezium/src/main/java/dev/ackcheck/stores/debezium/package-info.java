/** Real Debezium, from Postgres into Kafka, that a play can stop, kill and start again. */
@NullMarked
package dev.ackcheck.stores.debezium;

import org.jspecify.annotations.NullMarked;
