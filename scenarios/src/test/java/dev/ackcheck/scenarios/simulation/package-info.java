/** Model targets on a virtual clock, which meet the real scripts and checkers. */
@NullMarked
package dev.ackcheck.scenarios.simulation;

import org.jspecify.annotations.NullMarked;
