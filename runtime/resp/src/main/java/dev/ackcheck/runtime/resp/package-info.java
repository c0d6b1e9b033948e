/** Redis, for brokers and stores alike: the server, its protocol and the tap. Keys and values have one char per byte. */
@NullMarked
package dev.ackcheck.runtime.resp;

import org.jspecify.annotations.NullMarked;
