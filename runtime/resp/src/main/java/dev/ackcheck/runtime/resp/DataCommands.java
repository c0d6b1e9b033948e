package dev.ackcheck.runtime.resp;

import dev.ackcheck.oracles.history.Storage.Scanned;
import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the commands by which a target keeps data of its own: a write for a message is a step, and a look is a scan. */
record DataCommands(Wire wire, Interpreter interpreter, KnownCommands known) {
    /** The step that a request takes, if any. A transaction that also acks or publishes is the broker's. */
    Optional<Step> stepOf(Command request, List<Command> executes) {
        if (executes.stream().anyMatch(interpreter::isBrokers)
                || executes.stream().noneMatch(this::writes)) {
            return Optional.empty();
        }
        List<String> named = executes.stream().flatMap(this::namedIn).distinct().toList();
        String name = request.name().equals("EVALSHA") ? "EVAL" : request.name();
        return named.isEmpty()
                ? Optional.empty()
                : Optional.of(new Step("redis-" + name.toLowerCase(Locale.ROOT), named));
    }

    void noteScans(Command command) {
        List<String> places = interpreter.isBrokers(command) ? List.of() : Scans.placesOf(command);
        if (!places.isEmpty() && namedIn(command).findAny().isEmpty()) {
            places.forEach(place -> wire.sawRecurring(new Scanned("redis", Bytes.text(place))));
        }
    }

    private boolean writes(Command command) {
        return known.mayWrite(command) || command.name().endsWith("PUBLISH");
    }

    private Stream<String> namedIn(Command command) {
        return Stream.concat(wire.namedOrKeyedIn(command.text()).stream(), interpreter.tiedTo(command));
    }
}
