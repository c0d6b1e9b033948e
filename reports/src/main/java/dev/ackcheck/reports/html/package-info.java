/** The HTML report. */
@NullMarked
package dev.ackcheck.reports.html;

import org.jspecify.annotations.NullMarked;
