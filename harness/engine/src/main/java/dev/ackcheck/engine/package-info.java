/** The JUnit Platform engine. It is the only runner: the command line launches it too. */
@NullMarked
package dev.ackcheck.engine;

import org.jspecify.annotations.NullMarked;
