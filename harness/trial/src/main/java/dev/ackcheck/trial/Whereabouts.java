package dev.ackcheck.trial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.trial.journal.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Looks for messages everywhere that a target could have put them, before any is called lost. */
record Whereabouts(Topology topology, Set<String> outlets, Path scratch, Messages messages) {
    private static final String SCRATCH = "a file under ${scratch}";
    private static final int FILE_LIMIT = 16 << 20;

    List<Found> of(List<Remnant> remains, History history) {
        Work work = new Work(history);
        List<String> unfinished = history.sentAs(Role.values()).stream()
                .filter(message -> !work.done(message))
                .toList();
        Set<Found> found = new LinkedHashSet<>();
        for (Remnant remnant : remains) {
            remnant.stamps()
                    .forEach(stamp -> found.add(new Found(stamp.message(), remnant.place(), remnant.destination())));
            if (remnant.stamps().isEmpty()) {
                // It may be any of them, in an envelope that hides the id.
                unfinished.forEach(message -> found.add(new Found(message, Place.HANDED_OFF, remnant.destination())));
            }
        }
        // A target may read its own dead letters, and then none remains.
        history.events(Delivered.class)
                .filter(delivery -> topology.isDeadLetter(delivery.destination()))
                .forEach(delivery ->
                        found.add(new Found(delivery.message(), Place.DEAD_LETTER, delivery.destination())));
        history.events(Called.class)
                .filter(call -> call.stubbed() && !call.request().startsWith("GET "))
                .forEach(call -> call.messages()
                        .forEach(message -> found.add(new Found(message, Place.HANDED_OFF, call.request()))));
        found.removeIf(place -> place.place() == Place.HANDED_OFF && outlets.contains(place.where()));
        inScratch().stream()
                .filter(unfinished::contains)
                .forEach(message -> found.add(new Found(message, Place.HANDED_OFF, SCRATCH)));
        return List.copyOf(found);
    }

    /** The messages that a file's name or first 16 MB names. */
    Set<String> inScratch() {
        Set<String> named = new TreeSet<>();
        try {
            Files.walkFileTree(scratch, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    named.addAll(messages.namedIn(
                            scratch.relativize(file) + " " + (attributes.isRegularFile() ? start(file) : "")));
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException gone) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return named;
    }

    private static String start(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(FILE_LIMIT), ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
