/** A MongoDB replica set of one, with a database for each trial, and the tap in front of it. */
@NullMarked
package dev.ackcheck.stores.mongodb;

import org.jspecify.annotations.NullMarked;
