package dev.ackcheck.runtime.spi;

import java.util.List;

/**
 * A write of the target's that is no declared effect, and no ack, reject or lease renewal.
 *
 * @param name its kind, and where it goes; the trial takes out what differs between messages
 * @param messages those that it names
 */
public record Step(String name, List<String> messages) {
    /** How the name of a publish begins. Such a step has no answer that can be held. */
    public static final String PUBLISH = "publish-";
}
