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
        Command run,
        @Nullable Ready ready,
        Map<String, Template> env,
        Map<String, Template> files,
        Broker broker,
        Consumes consumes,
        Http http,
        Map<String, Effect> effects,
        Limits limits,
        List<Acceptance> accept,
        Map<String, Integer> lines) {

    public Path folder() {
        return requireNonNull(file.getParent());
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
