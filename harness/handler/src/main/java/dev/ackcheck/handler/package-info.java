/** The child JVM that runs one method of a user's project as a consumer. */
@NullMarked
package dev.ackcheck.handler;

import org.jspecify.annotations.NullMarked;
