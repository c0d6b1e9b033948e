/** What the data that a consumer is given must look like. */
@NullMarked
package dev.ackcheck.scan.payload;

import org.jspecify.annotations.NullMarked;
