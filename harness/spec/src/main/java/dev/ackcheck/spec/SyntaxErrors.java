package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;

/** Rewords the YAML parser's failures, with the fix for the usual mistakes. */
final class SyntaxErrors {
    private SyntaxErrors() {}

    static TargetFileException explain(RuntimeException failure, String text, Place start) {
        if (failure instanceof MarkedYamlEngineException marked) {
            return explainMarked(marked, text, start);
        }
        if (failure instanceof ReaderException unprintable) {
            return new Place(start.file(), lineOf(text.indexOf(unprintable.getCodePoint()), text))
                    .error(
                            "YAML does not allow the character U+%04X".formatted(unprintable.getCodePoint()),
                            "Remove it, and check that the file is UTF-8 text");
        }
        return Place.wholeOf(start.file())
                .error(
                        "the file is not valid YAML: " + quoted(String.valueOf(failure.getMessage())),
                        "Check its % directives and backslash escapes");
    }

    private static int lineOf(int index, String text) {
        return (int) text.substring(0, index + 1).lines().count();
    }

    private static TargetFileException explainMarked(MarkedYamlEngineException failure, String text, Place start) {
        Place place = start.at(failure.getProblemMark());
        String line = text.lines().skip(place.line() - 1L).findFirst().orElse("");
        int column = failure.getProblemMark().map(Mark::getColumn).orElse(0);
        int offset = line.offsetByCodePoints(0, Math.min(column, line.codePointCount(0, line.length())));
        if (line.startsWith("${", offset - 1)) {
            return place.error(
                    "an unquoted ${...} inside { } or [ ] is not valid YAML",
                    "Put the whole value in quotes, as in {URL: \"${broker.url}\"}");
        }
        if (line.startsWith("```")) {
            return place.error("a Markdown code fence is not YAML", "Remove the lines that start with ```");
        }
        if (line.startsWith("\t", offset)) {
            return place.error("YAML does not allow a tab here", "Use spaces instead");
        }
        if ("while scanning an alias".equals(failure.getContext())) {
            return place.error(
                    "YAML reads a leading * as an alias", "Check its name, or quote text that starts with *");
        }
        // Text pasted from a web page has these, and the parser stumbles only on a later line.
        int noBreakSpace = text.indexOf(":\u00a0");
        if (noBreakSpace >= 0 && lineOf(noBreakSpace, text) <= place.line()) {
            return new Place(start.file(), lineOf(noBreakSpace, text))
                    .error("a no-break space (U+00A0) follows the colon", "Replace it with a plain space");
        }
        String context =
                failure.getContext() == null || failure.getContextMark().isEmpty()
                        ? ""
                        : " (" + failure.getContext() + " from line "
                                + start.at(failure.getContextMark()).line() + ")";
        return place.error(
                "this is not valid YAML: "
                        + Wording.visible(failure.getProblem().strip()) + context,
                "Check the indentation, brackets and quotes, and put a value that holds \": \" in single quotes");
    }
}
