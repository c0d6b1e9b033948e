/**
 * What a program would do, worked out without running it. Its own functions are followed with the values that they
 * are given, and every call becomes a {@link dev.ackcheck.scan.flow.Step} of a trace.
 */
@NullMarked
package dev.ackcheck.scan.flow;

import org.jspecify.annotations.NullMarked;
