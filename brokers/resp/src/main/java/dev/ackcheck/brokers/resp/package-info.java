/** What the brokers on Redis share: a server to lend, the common half of a session, and the search of its keys. */
@NullMarked
package dev.ackcheck.brokers.resp;

import org.jspecify.annotations.NullMarked;
