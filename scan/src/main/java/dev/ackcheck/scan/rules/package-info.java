/** One small class for each kind of candidate. Its bad and good samples are in src/test/samples, under its id. */
@NullMarked
package dev.ackcheck.scan.rules;

import org.jspecify.annotations.NullMarked;
