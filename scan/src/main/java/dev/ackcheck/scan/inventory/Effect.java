package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A step that reaches outside the process.
 *
 * @param what in a few words, such as "POST /charges"
 */
public record Effect(Step step, Medium medium, Change change, Radius radius, String what) {
    public enum Medium {
        HTTP,
        DATABASE,
        KEY_VALUE,
        MAIL,
        BROKER,
        /** Known only by its name. */
        SERVICE
    }

    public enum Change {
        NONE,
        /** Doing it twice is doing it twice. */
        ADDS,
        /** The last writer wins. */
        OVERWRITES,
        /** A repeat changes nothing: a delete, or a write under a condition. */
        SETTLES
    }

    public static Optional<Effect> gravest(Stream<Effect> effects) {
        return effects.filter(effect -> effect.radius != Radius.CACHE).min(Comparator.comparing(Effect::radius));
    }

    public boolean changes() {
        return change != Change.NONE;
    }

    public boolean is(Medium... any) {
        return List.of(any).contains(medium);
    }

    /** Whether it is a call of another service, which can be slow, down or unsure. */
    public boolean isRemote() {
        return is(Medium.HTTP, Medium.MAIL, Medium.SERVICE);
    }

    /** Whether it looks at or writes a record of what was done already. */
    public boolean isBookkeeping() {
        return is(Medium.DATABASE, Medium.KEY_VALUE)
                && Words.has(
                        words(),
                        "\\b(inbox|processed|dedup\\w*|idempoten\\w*|seen|handled|consumed|locks?|setnx|nx|if absent)\\b");
    }

    public String words() {
        return Words.split(what + " " + step.node().spelled() + " "
                + step.argument(step.language() == Language.GO ? 1 : 0).sketch());
    }

    /** How long it may take, where that is set. */
    public OptionalDouble timeout() {
        double unit = step.language() == Language.PYTHON || step.language() == Language.RUBY ? 1000 : 1;
        Value timeout = step.options().get("(read|response|request|call|socket)?timeout(ms)?|deadlineafter");
        return (timeout.items().isEmpty()
                        ? timeout
                        : timeout.items().get(timeout.items().size() - 1))
                .millis(unit);
    }
}
