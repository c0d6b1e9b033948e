package dev.ackcheck.trial.process;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.runtime.os.CacheFolder;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.spec.Command;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.LogSink;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts and kills the target's instances, and restarts one that exits by itself. */
public final class Supervisor implements AutoCloseable {
    /** What must follow the end of an instance. */
    public interface Aftermath {
        void disconnect(int instance);

        void fastForward(int instance);

        /** Runs the step now, or when the broker is back. */
        void whenServing(Runnable step);
    }

    private static final int FAILED_STARTS = 3;
    private static final Pattern PORT_TAKEN = Pattern.compile("(?i)already in use|EADDRINUSE");

    private final Target target;
    private final Network network;
    private final Journal journal;
    private final Listening listening;
    private final Path input;
    private final Supplier<Aftermath> aftermath;
    private final List<Instance> running = new CopyOnWriteArrayList<>();
    private final AtomicInteger started = new AtomicInteger();
    private final Map<Program, Instance> newest = new LinkedHashMap<>();
    private final Map<Program, Instance> crashed = new HashMap<>();
    private final Map<Program, Integer> failedStarts = new HashMap<>();
    private final PortOwners owners;
    private final Set<Instance> leaving = new HashSet<>();

    public Supervisor(
            Target target,
            Network network,
            Journal journal,
            LogSink logSink,
            Path logFile,
            Path input,
            Supplier<Aftermath> aftermath) {
        this.target = target;
        this.network = network;
        owners = new PortOwners(network);
        this.journal = journal;
        listening = new Listening(journal, logSink, logFile);
        this.input = input;
        this.aftermath = aftermath;
    }

    /** The processes that do not run; or, if all do, a consumer. */
    public List<Program> next() {
        List<Program> idle = target.programs().stream()
                .filter(program -> count(program) == 0)
                .toList();
        return idle.isEmpty()
                ? target.programWith(Program.Role.CONSUMER).stream().toList()
                : idle;
    }

    private long count(Program program) {
        return running.stream()
                .filter(instance -> instance.program().equals(program))
                .count();
    }

    public PortOwners owners() {
        return owners;
    }

    public int nextNumber() {
        return started.get() + 1;
    }

    public void start(Program program, Environment environment) {
        int number = nextNumber();
        int port = FreePorts.next();
        Environment.Rendered rendered = environment.render(program.run(), number, port, Map.of(), program.env());
        JvmStart jvm = JvmStart.of(rendered.argv(), rendered.variables(), target.folder(), CacheFolder.path());
        AtomicBoolean loggedReady = new AtomicBoolean();
        Output output = listening.to(program, number, loggedReady);
        journal.add(new Started(number));
        synchronized (this) {
            started.set(number);
            ProcessTree tree = new Environment.Rendered(jvm.argv(), rendered.variables(), network)
                    .start(target.folder(), input, output);
            Instance instance = new Instance(
                    number, program, !newest.containsKey(program), tree, output, port, loggedReady, jvm.warmedUp());
            running.add(instance);
            newest.put(program, instance);
        }
    }

    /** Of a process's newest instance, or nothing if none runs. */
    public Optional<Readiness> readiness(Program program, boolean standby) {
        Readiness.Seat working = count(program) == 1 ? Readiness.Seat.FIRST_LANE : Readiness.Seat.ANY_LANE;
        return count(program) == 0
                ? Optional.empty()
                : Optional.of(new Readiness(
                        target,
                        network,
                        () -> requireNonNull(newest.get(program)),
                        standby ? Readiness.Seat.STANDBY : working));
    }

    public List<ProcessHandle> processes() {
        return running.stream()
                .flatMap(instance -> instance.tree().members().stream())
                .toList();
    }

    /** What the running instances use outside the trial, whose own folder this is. */
    public Stream<String> outside(Path ownFolder) {
        return new Footprint(processes(), running.stream().map(Instance::port).toList())
                .outside(List.of(ownFolder, CacheFolder.path()));
    }

    /** The {@code ${port}} that a trigger goes to. */
    public int triggerPort() {
        return target.programWith(Program.Role.PRODUCER)
                .map(newest::get)
                .map(Instance::port)
                .orElse(0);
    }

    public Map<Integer, Integer> consumerPorts() {
        return running.stream()
                .filter(instance -> instance.program().is(Program.Role.CONSUMER))
                .collect(Collectors.toMap(Instance::number, Instance::port));
    }

    /** Until the newest consumer has subscribed or joined, it is the broker or the start-up that is slow. */
    public boolean consumerIsStarting(History history) {
        int number = target.programWith(Program.Role.CONSUMER)
                .map(newest::get)
                .map(Instance::number)
                .orElse(0);
        return history.events(Subscribed.class).noneMatch(event -> event.instance() == number)
                && history.events(Joined.class).noneMatch(event -> event.instance() == number);
    }

    private List<Instance> running(IntPredicate numbered) {
        return running.stream()
                .filter(instance -> numbered.test(instance.number()))
                .toList();
    }

    public void terminate(IntPredicate numbered) {
        for (Instance instance : running(numbered)) {
            leaving.add(instance);
            journal.add(new Terminated(instance.number()));
            instance.tree()
                    .terminate(instance.program().run() instanceof Command.Shell shell
                            && !shell.script().text().contains("trap "));
        }
    }

    /** Called from the taps' threads. It waits for a start that is under way. */
    public synchronized int instanceAt(int clientPort) {
        List<Instance> now = List.copyOf(running);
        if (now.size() > 1) {
            return owners.instanceAt(clientPort, now);
        }
        return now.isEmpty() ? started.get() : now.get(0).number();
    }

    /** All die before any death is followed up, or a survivor could take over what the first one held. */
    public void kill(IntPredicate numbered) {
        List<Instance> doomed = running(numbered);
        doomed.forEach(instance -> instance.tree().close());
        doomed.forEach(instance -> journal.add(new Killed(instance.number())));
        doomed.forEach(this::bury);
        doomed.forEach(instance -> aftermath.get().fastForward(instance.number()));
    }

    public void restartExited(Environment environment) {
        for (Instance instance : running) {
            if (!instance.tree().alive()) {
                int code = instance.tree().exitCode();
                instance.tree().close();
                journal.add(new Exited(instance.number(), code));
                bury(instance);
                giveUpIfItCannotStart(instance, code);
                aftermath.get().fastForward(instance.number());
                if (!leaving.remove(instance)) {
                    crashed.put(instance.program(), instance);
                    aftermath.get().whenServing(() -> start(instance.program(), environment));
                }
            }
        }
    }

    private void giveUpIfItCannotStart(Instance instance, int code) {
        History history = journal.history();
        int number = instance.number();
        boolean gotGoing = instance.program().is(Program.Role.CONSUMER)
                ? Readiness.subscribed(history, target.queue(), number, Readiness.Seat.STANDBY)
                : history.events(BecameReady.class).anyMatch(ready -> ready.instance() == number);
        int failures = gotGoing ? 0 : failedStarts.getOrDefault(instance.program(), 0) + 1;
        failedStarts.put(instance.program(), failures);
        boolean besideAnother = count(instance.program()) > 0;
        // The port that the other holds will be taken at every further start.
        boolean hopeless =
                besideAnother && PORT_TAKEN.matcher(instance.output().gist()).find();
        if (!gotGoing && (instance.first() || hopeless || failures >= FAILED_STARTS)) {
            throw new StartFailure(target, history, instance).exited(code, besideAnother);
        }
    }

    private void bury(Instance instance) {
        aftermath.get().disconnect(instance.number());
        running.remove(instance);
        listening.check(instance);
        if (journal.history().events(BecameReady.class).anyMatch(ready -> ready.instance() == instance.number())) {
            instance.warmedUp().run();
        }
    }

    /** Ends the trial's processes, which is no part of the play. */
    public void stopAll() {
        close();
        running.forEach(this::bury);
    }

    public void checkOutput() {
        running.forEach(listening::check);
    }

    /** One that crashed says more than the one that took its place. */
    public String lastOutput() {
        return newest.values().stream()
                .map(instance -> crashed.getOrDefault(instance.program(), instance)
                        .output()
                        .gist())
                .filter(tail -> !tail.isEmpty())
                .collect(joining("\n"));
    }

    @Override
    public void close() {
        running.forEach(instance -> instance.tree().close());
    }
}
