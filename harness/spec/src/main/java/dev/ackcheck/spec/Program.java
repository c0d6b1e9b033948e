package dev.ackcheck.spec;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One of the target's processes.
 *
 * @param name empty for the one that {@code run} starts
 * @param env over the target's own
 * @param java null for a plain command; otherwise {@code run} lacks its class path until the target is prepared
 */
public record Program(
        String name,
        Command run,
        Map<String, Template> env,
        Target.@Nullable Ready ready,
        Set<Role> roles,
        @Nullable JavaLaunch java) {
    public enum Role {
        CONSUMER,
        PRODUCER,
        RELAY
    }

    public boolean is(Role role) {
        return roles.contains(role);
    }

    public boolean isHandler() {
        return java != null && java.handler() != null;
    }
}
