package dev.ackcheck.stores.registry;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The schemas of one registry, by id and by subject. */
final class Catalog {
    static final String AVRO = "AVRO";
    static final String PROTOBUF = "PROTOBUF";
    private static final int MOST_BYTES = 1 << 20;
    private static final int DEEPEST_IMPORT = 32;
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^\\s*import\\s+(?:public\\s+)?\"((?!google/protobuf/)[^\"]+)\"");

    record Reference(String name, String subject, int version) {}

    record Schema(int id, String type, String text, List<Reference> references, Format format) {}

    private final List<Schema> schemas = new ArrayList<>();
    private final Map<String, List<Schema>> versions = new LinkedHashMap<>();

    /** Registers a file, and first those that it imports. */
    Schema load(String subject, Path file) {
        try {
            return load(subject, file, file, 0);
        } catch (IOException | RuntimeException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    file + " cannot be read as " + typeOf(file) + ": "
                            + String.valueOf(e.getMessage()).lines().limit(3).collect(joining(" ")) + ". Correct it.");
        }
    }

    private Schema load(String subject, Path file, Path first, int depth) throws IOException {
        if (Files.size(file) > MOST_BYTES || depth > DEEPEST_IMPORT) {
            throw new IOException("it is over 1 MB, or its imports never end");
        }
        String text = Files.readString(file).replaceFirst("^\\x{FEFF}", "");
        List<Reference> references = new ArrayList<>();
        for (String name :
                IMPORT.matcher(text).results().map(found -> found.group(1)).toList()) {
            Path imported = Stream.iterate(first.toAbsolutePath().getParent(), Objects::nonNull, Path::getParent)
                    .map(root -> root.resolve(name))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElseThrow(() -> new IOException("it imports " + name + ", which is in no folder above it"));
            if (versionsOf(name).isEmpty()) {
                load(name, imported, first, depth + 1);
            }
            references.add(new Reference(name, name, 1));
        }
        return register(subject, typeOf(file), text, references);
    }

    private static String typeOf(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".proto") ? PROTOBUF : AVRO;
    }

    /** The same text always has the same id. With no subject, it is known by that alone. */
    synchronized Schema register(@Nullable String subject, String type, String text, List<Reference> references) {
        Schema schema = schemas.stream()
                .filter(known -> known.text().equals(text))
                .findFirst()
                .orElse(null);
        if (schema == null) {
            schema = new Schema(schemas.size() + 1, type, text, references, parse(type, text, references));
            schemas.add(schema);
        }
        if (subject != null && !versionsOf(subject).contains(schema)) {
            versions.computeIfAbsent(subject, first -> new ArrayList<>()).add(schema);
        }
        return schema;
    }

    private Format parse(String type, String text, List<Reference> references) {
        Map<String, Schema> used = new LinkedHashMap<>();
        gather(references, used);
        return switch (type) {
            case AVRO -> new Avro(text, used.values().stream().map(Schema::text).toList());
            case PROTOBUF -> new Protobuf(ProtoFiles.parse(text, used));
            default -> throw new IllegalArgumentException("only AVRO and PROTOBUF schemas are supported");
        };
    }

    /** Each comes after those that it refers to. */
    private void gather(List<Reference> references, Map<String, Schema> used) {
        for (Reference reference : references) {
            if (!used.containsKey(reference.name())) {
                List<Schema> all = versionsOf(reference.subject());
                Schema schema = all.get((reference.version() < 1 ? all.size() : reference.version()) - 1);
                gather(schema.references(), used);
                used.put(reference.name(), schema);
            }
        }
    }

    synchronized Optional<Schema> withId(int id) {
        return id < 1 || id > schemas.size() ? Optional.empty() : Optional.of(schemas.get(id - 1));
    }

    synchronized List<Schema> versionsOf(String subject) {
        return List.copyOf(versions.getOrDefault(subject, List.of()));
    }

    synchronized List<String> subjects() {
        return List.copyOf(versions.keySet());
    }
}
