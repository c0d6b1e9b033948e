package dev.ackcheck.trial.stores;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.NoBroker;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.StepHeld;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Holds;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.runtime.spi.Waiting;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetReader;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.journal.Neighbours;
import dev.ackcheck.trial.sinks.Sinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The sinks and stores of one trial, on local servers. The test plays the target, as instance 1. */
final class TrialFixture implements Wire, AutoCloseable {
    static final Provider PROVIDER = Providers.choose("local", step -> {});

    final Journal journal;
    final Messages messages;
    final Sinks sinks;
    final String subject;
    private final TrialStores.Setting setting;
    private final Holds holds = new Holds();
    private final Deque<AutoCloseable> cleanUp = new ArrayDeque<>();

    TrialFixture(Path folder, String keys) throws IOException {
        Path file = Files.writeString(
                folder.resolve("ackcheck.yaml"),
                "run: worker\nbroker: {type: redis-streams}\nconsumes: {from: orders}\n" + keys);
        Target target = new TargetReader().read(file);
        List<Terms.EffectTerms> effects = target.effects().keySet().stream()
                .map(name -> new Terms.EffectTerms(name, 1, false))
                .toList();
        journal = new Journal(
                new Terms("orders", null, Play.Kind.CONTROL.play(), effects, 5, false, Pace.QUICK, 0),
                new Journal.Transcript(entry -> {}, entry -> {}));
        messages = new Messages(target, 1, new Neighbours().seat(), body -> body);
        sinks = Sinks.of(target, journal, messages, Set.of());
        subject = messages.wellFormed(Role.SUBJECT);
        setting = new TrialStores.Setting(target, journal, messages, sinks, this, message -> {
            throw new AssertionError("no effect is a state");
        });
    }

    TrialStores stores() {
        return closing(new TrialStores(setting, () -> {
            throw new AssertionError("no effect is a command");
        }));
    }

    static Servers lending(String type, StoreServer server) {
        return new Servers(
                new NoBroker().start(ServerSettings.DEFAULTS, PROVIDER),
                Map.of(type, server),
                Providers.programs(step -> {}));
    }

    <T extends AutoCloseable> T closing(T resource) {
        cleanUp.push(resource);
        return resource;
    }

    <E extends Event> List<E> events(Class<E> type) {
        return journal.history().events(type).toList();
    }

    List<String> steps() {
        return events(StepTaken.class).stream().map(StepTaken::step).toList();
    }

    void awaitHeld(String step, boolean applied) {
        Waiting.soon().until(() -> events(StepHeld.class).contains(new StepHeld(1, subject, step, applied)));
    }

    @Override
    public void saw(Event event) {
        journal.add(event);
    }

    @Override
    public void sawRecurring(Event event) {
        sinks.recurring().note(event);
    }

    @Override
    public int instanceAt(int clientPort) {
        return 1;
    }

    @Override
    public List<Stamp> messagesIn(byte[] body, String envelope) {
        return messages.namedIn(body, envelope).stream()
                .map(message -> new Stamp(message, 0))
                .toList();
    }

    @Override
    public List<String> namedOrKeyedIn(String text) {
        return messages.namedOrKeyedIn(text);
    }

    @Override
    public Holds holds() {
        return holds;
    }

    @Override
    public void learnt(Setup fact) {}

    @Override
    public Optional<Hold> publishing(
            int instance, Set<String> destinations, List<Stamp> stamps, Supplier<String> content) {
        return sinks.publishes().leaving(instance, destinations, stamps, content);
    }

    @Override
    public Optional<Hold> stepArrived(int instance, Step step) {
        return sinks.gates().holdsStep(instance, step);
    }

    @Override
    public Optional<Hold> stepApplied(int instance, Step step) {
        return sinks.gates().holdsStepAnswer(instance, step);
    }

    @Override
    public void close() throws IOException {
        for (AutoCloseable resource : cleanUp) {
            try {
                resource.close();
            } catch (Exception e) {
                throw new IOException(e);
            }
        }
        assertThat(events(Spoiled.class)).isEmpty();
    }
}
