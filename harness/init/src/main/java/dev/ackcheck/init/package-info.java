/** From a command to a first target file. */
@NullMarked
package dev.ackcheck.init;

import org.jspecify.annotations.NullMarked;
