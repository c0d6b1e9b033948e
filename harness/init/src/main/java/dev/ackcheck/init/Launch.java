package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a program is built and started, from its target file's folder.
 *
 * @param command empty where there is {@code java}
 * @param java the keys of {@code java}, each with its value as YAML
 */
public record Launch(@Nullable String build, List<String> command, Map<String, String> java) {
    /** A plain call of {@code java} becomes that key, which sets its framework's properties. */
    public static Launch of(List<String> words) {
        Map<String, String> java = new LinkedHashMap<>();
        List<String> options = new ArrayList<>();
        int at = 1;
        if (words.get(0).matches("(.*/bin/)?java")) {
            for (;
                    at + 1 < words.size()
                            && words.get(at).matches("-(D|X|cp$|classpath$|-class-path$|-[\\w-]+=|ea$).*");
                    at++) {
                if (words.get(at).matches("-(cp|classpath|-class-path)")) {
                    java.put("classpath", list(List.of(words.get(++at).split(":", -1))));
                } else {
                    options.add(words.get(at));
                }
            }
            if (at + 1 < words.size() && words.get(at).equals("-jar") && java.isEmpty()) {
                java.put("jar", text(words.get(++at)));
            } else if (at < words.size() && !java.isEmpty() && words.get(at).matches("[\\w.]+")) {
                java.put("main", words.get(at));
            } else {
                java.clear();
            }
        }
        if (java.isEmpty()) {
            return new Launch(null, words, Map.of());
        }
        if (!options.isEmpty()) {
            java.put("options", list(options));
        }
        if (at + 1 < words.size()) {
            java.put("args", list(words.subList(at + 1, words.size())));
        }
        if (words.get(0).contains("/")) {
            java.put("home", text(words.get(0).replaceFirst("/bin/java$", "")));
        }
        return new Launch(null, words, java);
    }

    static String text(String text) {
        return Yaml.text(Draft.literal(text));
    }

    private static String list(List<String> words) {
        return Yaml.list(words.stream().map(Draft::literal).toList());
    }

    void write(Yaml file) {
        if (build != null) {
            file.line("build: " + text(build));
        }
        if (java.isEmpty()) {
            file.line("run: " + list(command));
        } else {
            file.line(java.entrySet().stream()
                    .map(key -> key.getKey() + ": " + key.getValue())
                    .collect(joining(", ", "java: {", "}")));
        }
    }
}
