/** What a project's tests use. */
@NullMarked
package dev.ackcheck.junit;

import org.jspecify.annotations.NullMarked;
