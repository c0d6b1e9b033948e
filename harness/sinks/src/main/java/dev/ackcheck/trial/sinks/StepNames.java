package dev.ackcheck.trial.sinks;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.trial.journal.Messages;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Gives a step the same name for every message and in every trial, in a form that suits a file's name. */
final class StepNames {
    private static final int LONGEST = 80;
    // A UUID, the tail of a reply queue or an inbox, and a long word with a digit in it.
    private static final Pattern GENERATED = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"
            + "|(?<=amq\\.gen|amq\\.rabbitmq\\.reply-to|_inbox(?=\\.)).*"
            + "|(?<![a-z0-9])(?=[a-z]*\\d)(\\p{XDigit}{8,}+|[a-z0-9]{20,}+)(?![a-z0-9])");

    private StepNames() {}

    static String stable(Step step, Messages messages) {
        String name = step.name().toLowerCase(Locale.ROOT);
        for (String message : step.messages()) {
            for (String part : List.of("id", "key")) {
                name = name.replace(
                        requireNonNull(messages.values(message).get(part)).toLowerCase(Locale.ROOT), "-");
            }
        }
        String plain = GENERATED
                .matcher(name)
                .replaceAll("-")
                .replaceAll("[^a-z0-9._]", "-")
                .replaceAll("[._-]{2,}", "-");
        return plain.substring(0, Math.min(plain.length(), LONGEST)).replaceFirst("[._-]$", "");
    }
}
