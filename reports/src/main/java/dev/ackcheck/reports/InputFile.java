package dev.ackcheck.reports;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A text file that the user named.
 *
 * @param nextStep what to do if it is not what was expected
 */
public record InputFile(Path path, String nextStep) {
    private static final long MAX_MEGABYTES = 32;

    public String text() {
        try {
            if (!Files.isRegularFile(path)) {
                throw error(Files.isDirectory(path) ? "this is a folder" : "there is no such file");
            }
            if (Files.size(path) > MAX_MEGABYTES << 20) {
                throw new BadInputException(
                        path.toString(), "the file is larger than " + MAX_MEGABYTES + " MB", "Split it");
            }
            return Files.readString(path).replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new BadInputException(path.toString(), "the file is not UTF-8 text", "Save it as UTF-8");
        } catch (IOException e) {
            throw new BadInputException(path.toString(), "the file cannot be read", "Check its permissions");
        }
    }

    public JsonNode json() {
        try {
            return Json.MAPPER
                    .reader()
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text());
        } catch (JsonProcessingException e) {
            throw new BadInputException(
                    path + (e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr()),
                    "this is not valid JSON (" + firstLine(e) + ")",
                    nextStep);
        }
    }

    /** Reads one of Ackcheck's own files, which must be of this format. */
    public <T> T read(Class<T> type, int format, String... required) {
        JsonNode json = json();
        if (json.path("format").asInt() > format) {
            throw new BadInputException(
                    path.toString(),
                    "this file is of format " + json.path("format").asInt(),
                    "Use the release that wrote it");
        }
        Optional<String> missing = Stream.concat(Stream.of("format"), Stream.of(required))
                .filter(field -> !json.hasNonNull(field))
                .findFirst();
        if (missing.isPresent()) {
            throw error("it has no \"" + missing.get() + "\"");
        }
        try {
            return Json.MAPPER.treeToValue(json, type);
        } catch (InvalidFormatException e) {
            throw error(fieldOf(e) + " cannot be \"" + e.getValue() + '"');
        } catch (ValueInstantiationException e) {
            throw error(
                    fieldOf(e) + " is wrong: " + requireNonNull(e.getCause()).getMessage());
        } catch (JsonProcessingException e) {
            throw error("a value in it is wrong (" + firstLine(e) + ")");
        }
    }

    public BadInputException error(String cause) {
        return new BadInputException(path.toString(), cause, nextStep);
    }

    private static String fieldOf(JsonMappingException failure) {
        return failure.getPath().stream()
                .map(step -> Objects.requireNonNullElse(step.getFieldName(), Integer.toString(step.getIndex())))
                .collect(joining(".", "the field ", ""));
    }

    private static String firstLine(JsonProcessingException failure) {
        return String.valueOf(failure.getOriginalMessage()).lines().findFirst().orElse("");
    }
}
