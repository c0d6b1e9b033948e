/** Baselines, shards, and saved runs. */
@NullMarked
package dev.ackcheck.reports.nightly;

import org.jspecify.annotations.NullMarked;
