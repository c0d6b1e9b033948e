/** A Redis Streams consumer on Lettuce that charges each order, in broken and fixed twins. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
