/** The relay that every tap is built on. A broker module adds a {@link dev.ackcheck.runtime.relay.Conversation}. */
@NullMarked
package dev.ackcheck.runtime.relay;

import org.jspecify.annotations.NullMarked;
