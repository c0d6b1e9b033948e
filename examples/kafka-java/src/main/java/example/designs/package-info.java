/** The Java programs behind the target files in examples/designs. */
@NullMarked
package example.designs;

import org.jspecify.annotations.NullMarked;
