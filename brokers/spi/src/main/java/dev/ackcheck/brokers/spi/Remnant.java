package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.runtime.spi.Stamp;
import java.util.List;

/** A message left in the broker. It has no stamps if nothing in it names one of ours. */
public record Remnant(List<Stamp> stamps, String destination, Place place) {}
