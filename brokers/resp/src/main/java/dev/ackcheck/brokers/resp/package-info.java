/** What the brokers on Redis share: the server, its protocol and the tap. Keys and values have one char per byte. */
@NullMarked
package dev.ackcheck.brokers.resp;

import org.jspecify.annotations.NullMarked;
