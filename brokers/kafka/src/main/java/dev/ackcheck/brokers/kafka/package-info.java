/** Apache Kafka in KRaft mode. A server serves one trial at a time, and is wiped in between. */
@NullMarked
package dev.ackcheck.brokers.kafka;

import org.jspecify.annotations.NullMarked;
