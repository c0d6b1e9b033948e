/** The stage on which one script is played. */
@NullMarked
package dev.ackcheck.trial;

import org.jspecify.annotations.NullMarked;
