/** An SQS consumer on the AWS SDK that charges each order, in broken and fixed twins. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
