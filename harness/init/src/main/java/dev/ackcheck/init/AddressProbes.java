package dev.ackcheck.init;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.relay.LoopbackServer;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Template;
import dev.ackcheck.trial.process.Environment;
import dev.ackcheck.trial.process.Idleness;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a program looks for its servers. Each variable and each usual port leads to a listener of its own that
 * says nothing, so a connection tells which of them the program went by.
 */
final class AddressProbes implements AutoCloseable {
    /** A connection, by way of a variable or else a fixed port. */
    record Knock(Service service, @Nullable Address address, int port) {}

    private static final Duration LONGEST = Duration.ofSeconds(60);
    private static final Duration AFTER_FIRST = Duration.ofSeconds(1);
    private static final Duration TICK = Duration.ofMillis(50);

    private final Map<Integer, Knock> ports = new ConcurrentHashMap<>();
    private final Set<Knock> knocks = new CopyOnWriteArraySet<>();
    private final LoopbackServer server = new LoopbackServer(
            Network.SHARED,
            client -> knocks.add(requireNonNull(ports.get(client.localAddress().getPort()))));
    private final Map<String, String> variables = Environment.inherited();
    private final Output output = Output.unsaved();

    void open(Clues clues) {
        for (Service service : Service.ALL) {
            clues.fixedPorts(service).forEach(port -> openFixed(service, port, clues));
            service.conventions()
                    .flatMap(name -> Address.of(name, "", Optional.empty(), List.of()).stream())
                    .forEach(this::open);
        }
        clues.addresses().forEach(this::open);
        // So that nothing which the program calls as it starts is a real service.
        String nowhere = "http://127.0.0.1:" + FreePorts.next();
        variables.put("AWS_ENDPOINT_URL", nowhere);
        Settings.guess(clues, "orders")
                .forEach((name, value) ->
                        variables.put(name, new Template(value).render(placeholder -> switch (placeholder) {
                                    case "port", "smtp.port" -> Integer.toString(FreePorts.next());
                                    case "smtp.host" -> "127.0.0.1";
                                    case "queue.url" -> variables.get("AWS_ENDPOINT_URL_SQS") + "/000000000000/orders";
                                    default -> nowhere;
                                })));
    }

    private void open(Address address) {
        int port = address.decides() ? server.listen(0) : 0;
        ports.put(port, new Knock(address.service(), address, port));
        variables.put(address.variable(), address.valueFor(port));
    }

    private void openFixed(Service service, int port, Clues clues) {
        ports.put(port, new Knock(service, null, port));
        try {
            server.listenOnFixed(port, "");
        } catch (Obstacle taken) {
            if ((clues.mentioned().isEmpty() || clues.mentioned().contains(service))
                    && clues.addressesOf(service).noneMatch(Address::decides)) {
                throw new Obstacle(
                        Cause.PORT_TAKEN,
                        "Something listens on port " + port + ", where the program may look for "
                                + service.name()
                                + " and find real data. Stop it, or add --isolate.");
            }
        }
    }

    /** Runs the program until it has connected, has ended or has gone quiet. */
    List<Knock> watch(List<String> command, Path folder) {
        try (ProcessTree program = ProcessTree.startMarked(command, folder, variables, ProcessTree.NO_INPUT, output)) {
            Instant end = Instant.now().plus(LONGEST);
            Idleness idleness = new Idleness();
            boolean waiting = true;
            while (waiting && knocks.isEmpty()) {
                waiting = !program.awaitExit(TICK)
                        && !idleness.of(program)
                        && Instant.now().isBefore(end);
            }
            if (!program.alive() && program.exitCode() == ProcessTree.COMMAND_NOT_FOUND) {
                throw new Obstacle(
                        Cause.COMMAND_NOT_FOUND,
                        command.get(0)
                                + " was not found. Install it, or give the command that starts the consumer from "
                                + folder + ".");
            }
            program.awaitExit(AFTER_FIRST);
        }
        return server.call(() -> List.copyOf(knocks));
    }

    String lastOutput() {
        return output.gist();
    }

    @Override
    public void close() {
        server.close();
    }
}
