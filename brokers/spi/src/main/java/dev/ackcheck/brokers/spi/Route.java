package dev.ackcheck.brokers.spi;

/** An exchange and a routing key. */
public record Route(String exchange, String key) {}
