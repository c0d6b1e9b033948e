package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;

/** Names of targets and effects. A target's name becomes a folder in the results. */
final class Names {
    static final Pattern FORM = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*");
    static final String RULE = "Use letters, digits, '.', '_' and '-', and start with a letter or a digit";

    private static final Pattern SUFFIX = Pattern.compile("(?i)((^|\\.)ackcheck)?\\.ya?ml$");

    private Names() {}

    static String explicit(Value value) {
        if (!FORM.matcher(value.text()).matches()) {
            throw value.invalid(RULE);
        }
        return value.text();
    }

    static String defaultFor(Path absoluteFile) {
        String stem = SUFFIX.matcher(lastPartOf(absoluteFile)).replaceFirst("");
        String name = (stem.isEmpty() ? lastPartOf(requireNonNull(absoluteFile.getParent())) : stem)
                .replaceAll("[^A-Za-z0-9._-]+", "-")
                .replaceFirst("^[._-]+", "");
        return name.isEmpty() ? "target" : name;
    }

    private static String lastPartOf(Path path) {
        return Objects.toString(path.getFileName(), "");
    }
}
