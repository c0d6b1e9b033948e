package dev.ackcheck.reports;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Setup.Measure;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.schedule.Fault;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** The one spelling of Ackcheck's values in JSON. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .addMixIn(Symptom.class, LowerCase.class)
            .addMixIn(Severity.class, LowerCase.class)
            .addMixIn(Cause.class, LowerCase.class)
            .addMixIn(Role.class, LowerCase.class)
            .addMixIn(Place.class, LowerCase.class)
            .addMixIn(Outage.class, LowerCase.class)
            .addMixIn(Reply.class, LowerCase.class)
            .addMixIn(Measure.class, LowerCase.class)
            .addMixIn(Fault.class, SparseFault.class)
            .addMixIn(Fault.Kind.class, LowerCase.class)
            .addMixIn(Fault.Step.class, LowerCase.class)
            .addMixIn(Play.Kind.class, ByWord.class)
            .addMixIn(Pace.class, LowerCase.class)
            .addMixIn(WaitEnd.class, LowerCase.class)
            .addMixIn(Oracle.class, ById.class)
            .build();

    @EnumNaming(EnumNamingStrategies.KebabCaseStrategy.class)
    private enum LowerCase {}

    /** A fault that format 1 could hold is written as it was there. */
    private interface SparseFault {
        @SuppressWarnings("UnusedMethod") // Jackson reads its annotation.
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean fails();
    }

    private interface ById {
        @JsonValue
        @Override
        String toString();
    }

    private interface ByWord {
        @JsonValue
        String word();
    }

    private Json() {}

    /** Replaces the file in one step, so that an interrupted run leaves a whole one. */
    public static Path save(Object value, Path file) throws IOException {
        Path draft = file.resolveSibling("." + file.getFileName());
        try (OutputStream out = Files.newOutputStream(draft)) {
            out.write(MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(value));
            out.write('\n');
        }
        return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    public static String write(@Nullable Object value) {
        return String.valueOf(MAPPER.<JsonNode>valueToTree(value));
    }

    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
