/** Results and histories as files, and as text for people. */
@NullMarked
package dev.ackcheck.reports;

import org.jspecify.annotations.NullMarked;
