/** The command line. */
@NullMarked
package dev.ackcheck.cli;

import org.jspecify.annotations.NullMarked;
