/** A Spring Kafka listener that books each order through JPA; a profile picks the broken or the fixed twin. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
