/** A run's results, as other tools read them. */
@NullMarked
package dev.ackcheck.reports.formats;

import org.jspecify.annotations.NullMarked;
