package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.oracles.Acceptance;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One checked target file.
 *
 * @param file absolute; commands start in its folder
 * @param run null where the trigger is the whole program
 * @param message the form of the messages that are sent or triggered
 * @param lines the line of each key that the file holds, by dotted path such as {@code broker.listen}
 */
public record Target(
        Path file,
        String name,
        List<String> sources,
        @Nullable String source,
        boolean critical,
        @Nullable Command build,
        @Nullable Command setup,
        @Nullable Command run,
        @Nullable Ready ready,
        Map<String, Template> env,
        Map<String, Template> files,
        Broker broker,
        @Nullable Consumes consumes,
        @Nullable Trigger trigger,
        Consumes.Message message,
        Http http,
        Map<String, Effect> effects,
        Limits limits,
        List<Acceptance> accept,
        Map<String, Integer> lines) {

    public Path folder() {
        return requireNonNull(file.getParent());
    }

    /** Where its {@code publishes} effects go. */
    public List<String> outputs() {
        return effects.values().stream()
                .filter(Effect.Publishes.class::isInstance)
                .map(effect -> ((Effect.Publishes) effect).destination())
                .distinct()
                .toList();
    }

    /** What it consumes, or else its first output. */
    public String queue() {
        return consumes != null ? consumes.from() : outputs().get(0);
    }

    /** A port that the file fixes for the target's own server. */
    public @Nullable Integer ownPort() {
        return trigger instanceof Trigger.Http request ? request.fixedPort() : null;
    }

    /** A sign, beside its subscription, that the target has started. */
    public sealed interface Ready {
        record Log(TextPattern line) implements Ready {}

        /** A path on {@code ${port}} that answers 2xx. */
        record Http(String path) implements Ready {}
    }

    public record Broker(
            String type,
            @Nullable String version,
            @Nullable String image,
            @Nullable Integer listen,
            Map<String, String> config,
            List<Destination> topology) {}

    public record Http(@Nullable Integer listen, List<Stub> stubs) {}

    public record Stub(RequestPattern request, Response response) {}
}
