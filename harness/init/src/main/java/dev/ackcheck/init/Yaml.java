package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.reports.Json;
import java.util.List;
import java.util.regex.Pattern;

/** Writes a YAML file with a remark after a line. Whatever a text holds, it is read back as that text. */
final class Yaml {
    private static final Pattern PLAIN = Pattern.compile("(?!(null|Null|NULL)$)[A-Za-z_][\\w./-]*( [\\w./*-]+)*");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private final StringBuilder lines = new StringBuilder();

    static String text(String text) {
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        if (text.contains("\"") && !UNPRINTABLE.matcher(text).find()) {
            return "'" + text.replace("'", "''") + "'";
        }
        return UNPRINTABLE.matcher(Json.write(text)).replaceAll(found -> "\\\\U%08x"
                .formatted(found.group().codePointAt(0)));
    }

    static String list(List<String> texts) {
        return texts.stream().map(Yaml::text).collect(joining(", ", "[", "]"));
    }

    Yaml line(String line) {
        return line(line, "");
    }

    Yaml line(String line, String remark) {
        lines.append(line)
                .append(
                        remark.isEmpty()
                                ? ""
                                : (line.isEmpty() ? "# " : "  # ")
                                        + UNPRINTABLE.matcher(remark).replaceAll(" "))
                .append('\n');
        return this;
    }

    @Override
    public String toString() {
        return lines.toString();
    }
}
