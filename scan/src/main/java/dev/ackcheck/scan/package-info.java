/** {@code ackcheck scan}: from a repository's source to ranked candidates. */
@NullMarked
package dev.ackcheck.scan;

import org.jspecify.annotations.NullMarked;
