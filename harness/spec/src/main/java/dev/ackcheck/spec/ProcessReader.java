package dev.ackcheck.spec;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.nodes.MappingNode;

/** Reads how to start the target: its commands, environment, files and sign of readiness. */
final class ProcessReader {
    private static final Pattern VARIABLE_NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern FILE_NAME = Pattern.compile("(?!\\.\\.?$)[\\w.-]+");
    private static final Pattern PATH = Pattern.compile("/\\S*");

    private ProcessReader() {}

    static Command command(Value value, Placeholders placeholders) {
        if (value.node() instanceof MappingNode) {
            throw value.error("must be a string or a list of words", "If the command holds \": \", quote it");
        }
        if (!value.isList()) {
            return new Command.Shell(placeholders.template(withoutNul(value), value.nonBlank()));
        }
        List<Template> words = value.list(word -> placeholders.template(withoutNul(word)));
        if (words.isEmpty() || words.get(0).text().isBlank()) {
            throw value.error("names no program", "Start the list with one, as in [node, worker.js]");
        }
        return new Command.Words(words);
    }

    static Map<String, Template> env(Section env, Placeholders placeholders) {
        return env.named(VARIABLE_NAME, "Use letters, digits and _, and do not start with a digit")
                .map(value -> placeholders.template(withoutNul(value)));
    }

    static Map<String, Template> files(Section files, Placeholders placeholders) {
        return files.named(FILE_NAME, "Use a file name of letters, digits, '.', '_' and '-', with no folder")
                .map(placeholders::template);
    }

    static Target.Ready ready(Value value) {
        Section ready = value.section().known();
        String kind = ready.atMostOneOf("log", "http")
                .orElseThrow(() -> value.error("is empty", "Give it log: TEXT or http: /PATH, or remove it"));
        Value sign = ready.get(kind);
        if (kind.equals("log")) {
            return new Target.Ready.Log(logPattern(sign, Placeholders.NONE));
        }
        String path = Placeholders.literal(sign).strip();
        if (!PATH.matcher(path).matches()) {
            throw sign.invalid("Give only the path, as in /health; it is requested on ${port}");
        }
        return new Target.Ready.Http(path);
    }

    static TextPattern logPattern(Value value, Placeholders placeholders) {
        // A block scalar ends with a line break, which no line of output holds.
        List<String> lines =
                value.nonBlank().lines().filter(line -> !line.isEmpty()).toList();
        if (lines.size() > 1) {
            throw value.error("has several lines, but is matched against one at a time", "Keep one line");
        }
        return new TextPattern(placeholders.template(value, lines.get(0)).text());
    }

    static Value withoutNul(Value value) {
        if (value.text().indexOf(0) >= 0) {
            throw value.error("holds a NUL character, which no process can be given", "Remove it");
        }
        return value;
    }
}
