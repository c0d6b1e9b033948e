/** A sender of webhooks, Pub/Sub pushes and Cloud Tasks. */
@NullMarked
package dev.ackcheck.brokers.push;

import org.jspecify.annotations.NullMarked;
