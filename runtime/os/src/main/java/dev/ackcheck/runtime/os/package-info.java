/** Processes, folders and ports that do not outlive the JVM, however it ends. */
@NullMarked
package dev.ackcheck.runtime.os;

import org.jspecify.annotations.NullMarked;
