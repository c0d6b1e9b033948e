package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.ShellWord;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A program to start. */
public sealed interface Command {
    List<String> argv(Function<String, @Nullable String> values);

    default List<Template> templates() {
        return this instanceof Shell shell ? List.of(shell.script()) : ((Words) this).words();
    }

    record Shell(Template script) implements Command {

        @Override
        public List<String> argv(Function<String, @Nullable String> values) {
            return List.of(
                    "/bin/sh", "-c", script.render(name -> ShellWord.of(requireNonNull(values.apply(name), name))));
        }
    }

    record Words(List<Template> words) implements Command {
        @Override
        public List<String> argv(Function<String, @Nullable String> values) {
            return words.stream().map(word -> word.render(values)).toList();
        }
    }
}
