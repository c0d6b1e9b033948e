package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text with {@code ${name}} placeholders. A doubled dollar sign before the brace makes it literal. */
public record Template(String text) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\$\\{|\\$\\{([^${}]*)}");

    /** One that renders as this text, whatever it holds. */
    public static Template literal(String text) {
        return new Template(text.replace("${", "$${"));
    }

    public List<String> placeholders() {
        return PLACEHOLDER
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Fills each placeholder in one pass, so that a value is never read as a template. */
    public String render(Function<String, @Nullable String> values) {
        return PLACEHOLDER.matcher(text).replaceAll(match -> {
            String name = match.group(1);
            return Matcher.quoteReplacement(name == null ? "${" : requireNonNull(values.apply(name), name));
        });
    }

    boolean isJsonObject() {
        return text.strip().startsWith("{") && text.strip().endsWith("}");
    }
}
