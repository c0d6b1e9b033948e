/** Consumers on plain kafka-clients that charge each order, in broken and fixed twins. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
