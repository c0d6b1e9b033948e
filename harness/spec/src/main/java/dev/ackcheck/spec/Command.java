package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A program to start. */
public sealed interface Command {
    List<String> argv(Function<String, @Nullable String> values);

    record Shell(Template script) implements Command {
        private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

        @Override
        public List<String> argv(Function<String, @Nullable String> values) {
            return List.of("/bin/sh", "-c", script.render(name -> quoted(requireNonNull(values.apply(name), name))));
        }

        /** As one word of a shell command. */
        public static String quoted(String value) {
            return PLAIN_WORD.matcher(value).matches() ? value : "'" + value.replace("'", "'\\''") + "'";
        }
    }

    record Words(List<Template> words) implements Command {
        @Override
        public List<String> argv(Function<String, @Nullable String> values) {
            return words.stream().map(word -> word.render(values)).toList();
        }
    }
}
