/** The relay that every tap is built on. A broker module adds a {@link dev.ackcheck.brokers.tap.Conversation}. */
@NullMarked
package dev.ackcheck.brokers.tap;

import org.jspecify.annotations.NullMarked;
