package dev.ackcheck.brokers.redis;

/** A consumer group of a stream. */
record Group(String stream, String name) {}
