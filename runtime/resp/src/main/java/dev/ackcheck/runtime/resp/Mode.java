package dev.ackcheck.runtime.resp;

import java.util.Set;

/**
 * What a connection's earlier commands have done to it.
 *
 * @param unpaired whether replies no longer come one to a command
 */
public record Mode(boolean unpaired, boolean otherDatabase) {
    public static final Mode FRESH = new Mode(false, false);

    private static final Set<String> UNPAIRING =
            Set.of("SUBSCRIBE", "PSUBSCRIBE", "SSUBSCRIBE", "UNSUBSCRIBE", "PUNSUBSCRIBE", "SUNSUBSCRIBE", "MONITOR");

    Mode after(Command command) {
        String name = command.name();
        return new Mode(
                unpaired
                        || UNPAIRING.contains(name)
                        || (name.equals("CLIENT") && command.word(1).equalsIgnoreCase("REPLY")),
                name.equals("SELECT") ? !command.word(1).equals("0") : otherDatabase);
    }
}
