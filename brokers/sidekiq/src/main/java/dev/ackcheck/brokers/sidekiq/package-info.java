/** The Sidekiq driver and tap. */
@NullMarked
package dev.ackcheck.brokers.sidekiq;

import org.jspecify.annotations.NullMarked;
