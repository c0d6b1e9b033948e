/** One script per oracle. A script injects faults and waits on events; it never judges, and names no broker. */
@NullMarked
package dev.ackcheck.scenarios;

import org.jspecify.annotations.NullMarked;
