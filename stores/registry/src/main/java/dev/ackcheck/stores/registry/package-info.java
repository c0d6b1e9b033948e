/** A stand-in for a schema registry, and the Avro and Protobuf that it describes. */
@NullMarked
package dev.ackcheck.stores.registry;

import org.jspecify.annotations.NullMarked;
