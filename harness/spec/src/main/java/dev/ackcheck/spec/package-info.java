/** The target file: its model, and the reader that checks it. */
@NullMarked
package dev.ackcheck.spec;

import org.jspecify.annotations.NullMarked;
