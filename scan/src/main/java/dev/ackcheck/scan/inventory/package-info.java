/** A repository's consumers, producers, queues and retries, with the options that they really run with. */
@NullMarked
package dev.ackcheck.scan.inventory;

import org.jspecify.annotations.NullMarked;
