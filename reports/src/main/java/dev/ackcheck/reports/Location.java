package dev.ackcheck.reports;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in a source file.
 *
 * @param line from 1, or 0 for the file as a whole
 */
public record Location(String path, int line) {
    private static final Pattern FORM = Pattern.compile("(?s)(.*?)(?:(?::|#L)(\\d{1,9})(?:[-:]L?\\d+)*)?");

    public static Location parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        return form.matches() && form.group(2) != null
                ? new Location(form.group(1), Integer.parseInt(form.group(2)))
                : new Location(text.strip(), 0);
    }

    /** From the folder that the run started in. A target's {@code source} is written from the target's own. */
    public static Location of(Result result) {
        Location written = parse(result.location());
        String file = result.file();
        return file == null || file.equals(written.path()) || written.path().startsWith("/")
                ? written
                : new Location(file.substring(0, file.lastIndexOf('/') + 1) + written.path(), written.line());
    }

    @Override
    public String toString() {
        return line == 0 ? path : path + ":" + line;
    }
}
