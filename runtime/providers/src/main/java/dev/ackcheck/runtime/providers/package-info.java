/** The two ways to run a server. */
@NullMarked
package dev.ackcheck.runtime.providers;

import org.jspecify.annotations.NullMarked;
