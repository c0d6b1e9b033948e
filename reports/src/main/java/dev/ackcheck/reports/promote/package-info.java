/** A scanner's candidates: reading them, settling them, and writing them back. */
@NullMarked
package dev.ackcheck.reports.promote;

import org.jspecify.annotations.NullMarked;
