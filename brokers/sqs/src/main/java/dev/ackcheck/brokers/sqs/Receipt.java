package dev.ackcheck.brokers.sqs;

import dev.ackcheck.runtime.spi.Stamp;
import java.util.List;

/** One delivery of one message. */
record Receipt(String handle, String queue, String messageId, List<Stamp> stamps, int instance) {}
