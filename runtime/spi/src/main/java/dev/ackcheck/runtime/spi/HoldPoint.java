package dev.ackcheck.runtime.spi;

/** A protocol step at which a tap can stop. All that follows in that direction waits behind it. */
public enum HoldPoint {
    /** After the broker has sent a message, before the target has it. */
    DELIVERY,
    /** After the target has sent an ack that covers a message, before the broker has it. */
    ACK
}
