/** A Spring Kafka listener that charges each order; a profile picks the broken or the fixed twin. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
