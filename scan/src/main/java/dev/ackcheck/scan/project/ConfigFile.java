package dev.ackcheck.scan.project;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Words;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Flattens one config file into its entries. */
final class ConfigFile {
    private static final int DEEPEST = 50;
    private static final int MOST_ENTRIES = 50_000;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final String file;
    private final List<Entry> entries = new ArrayList<>();
    private int visited;

    private ConfigFile(String file) {
        this.file = file;
    }

    static List<Entry> read(String file, String text) throws IOException {
        ConfigFile config = new ConfigFile(file);
        switch (Words.after(file, '.').toLowerCase(Locale.ROOT)) {
            case "yml", "yaml" -> config.yaml(text);
            case "json" -> config.json(text);
            case "tf" -> config.terraform(text);
            default -> config.properties(text, List.of("0"), 1);
        }
        return config.entries;
    }

    private void yaml(String text) throws IOException {
        try {
            int document = 0;
            for (Node top : new Compose(LoadSettings.builder().build()).composeAllFromString(text)) {
                yaml(top, List.of(Integer.toString(document++)), 1);
            }
        } catch (YamlEngineException | StackOverflowError e) {
            throw new IOException(text.contains("{{") ? "it is a template, not yet YAML" : "it is not valid YAML", e);
        }
    }

    private void yaml(Node node, List<String> path, int line) throws IOException {
        // Aliases can make a small file vast.
        if (path.size() > DEEPEST || ++visited > MOST_ENTRIES) {
            throw new IOException("it has more than " + MOST_ENTRIES + " values, or more than " + DEEPEST + " levels");
        }
        if (node instanceof MappingNode mapping) {
            for (NodeTuple tuple : mapping.getValue()) {
                String key = tuple.getKeyNode() instanceof ScalarNode name ? name.getValue() : "";
                yaml(tuple.getValueNode(), key.equals("<<") ? path : below(path, key), lineOf(tuple.getKeyNode()));
            }
        } else if (node instanceof SequenceNode sequence) {
            for (int i = 0; i < sequence.getValue().size(); i++) {
                yaml(
                        sequence.getValue().get(i),
                        below(path, Integer.toString(i)),
                        lineOf(sequence.getValue().get(i)));
            }
        } else if (node instanceof ScalarNode scalar) {
            scalar(path, scalar.getValue(), line);
        }
    }

    private static int lineOf(Node node) {
        return node.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
    }

    /** A variable in a list, and a file within a file, are entries under their own names. */
    private void scalar(List<String> path, String value, int line) throws IOException {
        Entry before = entries.isEmpty() ? null : entries.get(entries.size() - 1);
        Entry entry = new Entry(path, value.strip(), new Location(file, line));
        if (entry.value().contains("\n")) {
            properties(value, path, line + 1);
        } else if (Words.is(value, "[\\w.-]+=.*") && Words.is(entry.leaf(), "\\d+")) {
            properties(value, path.subList(0, path.size() - 1), line);
        } else if (before != null
                && entry.leaf().equals("value")
                && before.leaf().equals("name")
                && before.isBeside(entry, 1)) {
            entries.add(new Entry(
                    below(path.subList(0, Math.max(1, path.size() - 2)), before.value()), value, entry.place()));
        } else if (path.size() > 1) {
            entries.add(entry);
        }
    }

    private void json(String text) throws IOException {
        try (JsonParser parser = JSON.createParser(text)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken().isScalarValue()) {
                    String pointer = "0" + parser.getParsingContext().pathAsPointer();
                    scalar(
                            List.of(pointer.split("/", -1)),
                            parser.getText(),
                            parser.currentTokenLocation().getLineNr());
                }
            }
        } catch (JacksonException e) {
            throw new IOException("it is not valid JSON", e);
        }
    }

    /** Line by line, since a place needs its line. The same form serves .env, redis.conf and rabbitmq.conf. */
    private void properties(String text, List<String> path, int firstLine) throws IOException {
        int number = firstLine;
        for (String line : text.lines().toList()) {
            Properties one = new Properties();
            one.load(new StringReader(line.replaceFirst("^\\s*export\\s", "").replace("\\u", "\\\\u")));
            for (String key : one.stringPropertyNames()) {
                entries.add(new Entry(below(path, key), unquoted(one.getProperty(key)), new Location(file, number)));
            }
            number++;
        }
    }

    /** Only blocks and one-line attributes. A library for HCL would evaluate it, and so read files and call hosts. */
    private void terraform(String text) {
        List<String> path = List.of("0");
        int number = 0;
        for (String written : text.lines().toList()) {
            String line = written.strip();
            number++;
            if (line.startsWith("#") || line.startsWith("//") || path.size() > DEEPEST) {
                continue;
            }
            String[] sides = line.split("=", 2);
            String key = sides[0].replaceAll("[\"{]", "").strip();
            if (line.endsWith("{") || sides.length == 2) {
                entries.add(new Entry(
                        below(path, key), sides.length == 2 ? unquoted(sides[1]) : "{", new Location(file, number)));
            }
            if (line.startsWith("}") && path.size() > 1) {
                path = path.subList(0, path.size() - 1);
            }
            path = line.endsWith("{") ? below(path, key) : path;
        }
    }

    private static String unquoted(String value) {
        return value.replaceFirst("\\s#.*", "").strip().replaceAll("^[\"']|[\"'],?$", "");
    }

    private static List<String> below(List<String> path, String key) {
        return Stream.concat(path.stream(), Stream.of(key)).toList();
    }
}
