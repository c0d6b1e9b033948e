package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.NoBroker;
import dev.ackcheck.oracles.Acceptance;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One checked target file.
 *
 * @param file absolute; commands start in its folder
 * @param programs empty where the trigger is the whole program
 * @param oracles those that the file names; none for all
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
        List<Program> programs,
        Map<String, Template> env,
        Map<String, Template> files,
        Broker broker,
        @Nullable Consumes consumes,
        @Nullable Trigger trigger,
        Consumes.Message message,
        Http http,
        Stores stores,
        Access access,
        Map<String, Effect> effects,
        Limits limits,
        List<Oracle> oracles,
        List<Acceptance> accept,
        Map<String, Integer> lines) {

    public Path folder() {
        return requireNonNull(file.getParent());
    }

    /** The same target, on this version of its broker alone. */
    public Target on(String version) {
        return with(
                programs,
                new Broker(
                        broker.type(),
                        List.of(version),
                        broker.image(),
                        broker.listen(),
                        broker.config(),
                        broker.topology()),
                consumes);
    }

    /** The same target, judged on this one of its queues. */
    public Target from(String queue) {
        return with(programs, broker, requireNonNull(consumes).from(queue));
    }

    public Target running(List<Program> prepared) {
        return with(prepared, broker, consumes);
    }

    private Target with(List<Program> programs, Broker broker, @Nullable Consumes consumes) {
        return new Target(
                file, name, sources, source, critical, build, setup, programs, env, files, broker, consumes, trigger,
                message, http, stores, access, effects, limits, oracles, accept, lines);
    }

    /** Where its {@code publishes} effects go. */
    public List<String> outputs() {
        return effects.values().stream()
                .filter(Effect.Publishes.class::isInstance)
                .map(effect -> ((Effect.Publishes) effect).destination())
                .distinct()
                .toList();
    }

    /** The schema files that its registry starts with, by subject. */
    public Map<String, Path> subjects() {
        Map<String, Path> subjects = new TreeMap<>(stores.subjects());
        Consumes.Schemas schemas = message.schemas();
        if (schemas != null) {
            subjects.put(queue() + "-value", schemas.body());
            Optional.ofNullable(schemas.key()).ifPresent(key -> subjects.put(queue() + "-key", key));
        }
        return subjects;
    }

    public Optional<Program> programWith(Program.Role role) {
        return programs.stream().filter(program -> program.is(role)).findFirst();
    }

    /** With no process of that role, the relay is part of the one that takes the trigger, or of the only one. */
    public Optional<Program> relay() {
        return programWith(Program.Role.RELAY).or(() -> programs.stream()
                .filter(program -> programs.size() == 1 || program.is(Program.Role.PRODUCER))
                .findFirst());
    }

    /** The names of its effects of these kinds. */
    public List<String> effectsOf(Predicate<Effect> kind) {
        return effects.entrySet().stream()
                .filter(effect -> kind.test(effect.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** What it consumes, or else its first output. A service that has neither gets a queue that nothing reads. */
    public String queue() {
        return consumes != null
                ? consumes.from()
                : outputs().stream().findFirst().orElse("ackcheck-unused");
    }

    public List<String> queues() {
        return consumes != null ? consumes.queues() : List.of(queue());
    }

    /** What a run judges if it names no oracle itself. */
    public List<Oracle> chosenOracles() {
        return oracles.isEmpty() ? List.of(Oracle.values()) : oracles;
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

    /** Each oracle is run on each of the versions; with none, on the default. */
    public record Broker(
            String type,
            List<String> versions,
            @Nullable String image,
            @Nullable Integer listen,
            Map<String, String> config,
            List<Destination> topology) {
        /** Of a service whose file names no broker. */
        public static final Broker NONE = new Broker(NoBroker.NAME, List.of(), null, null, Map.of(), List.of());

        public ServerSettings settings() {
            return new ServerSettings(version(), image, config);
        }

        public @Nullable String version() {
            return versions.isEmpty() ? null : versions.get(0);
        }
    }

    public record Http(@Nullable Integer listen, List<Stub> stubs) {}

    /**
     * An answer to a call that is no effect.
     *
     * @param after by effect, what it answers once that has applied for the call's message; the first that has wins
     */
    public record Stub(RequestPattern request, Response response, Map<String, Response> after) {}

    /** Where what enters the target carries its deadline: its message, or if it consumes none, its trigger. */
    public @Nullable Deadline deadline() {
        return consumes != null
                ? consumes.deadline()
                : trigger instanceof Trigger.Http request ? request.deadline() : null;
    }

    /** Whether it is a service that promises to stop when its caller hangs up. */
    public boolean cancels() {
        return consumes == null && trigger instanceof Trigger.Http request && request.cancels();
    }
}
