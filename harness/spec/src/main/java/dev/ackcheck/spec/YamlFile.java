package dev.ackcheck.spec;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Turns a file into its one YAML document. */
final class YamlFile {
    private static final int MAX_MEGABYTES = 1;

    private YamlFile() {}

    static Value read(Path file, String wanted) {
        Place start = new Place(file, 1);
        return compose(textOf(file), start)
                .map(node -> new Value(node, "", start.at(node.getStartMark()), Shape.FILE))
                .filter(root -> !root.isNull())
                .orElseThrow(() -> start.error("the file is empty", "Give it " + wanted));
    }

    private static String textOf(Path file) {
        Place whole = Place.wholeOf(file);
        byte[] bytes = BoundedFile.read(file, MAX_MEGABYTES, whole, "the file");
        try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException e) {
            throw whole.error("the file is not UTF-8 text", "Save it as UTF-8");
        }
    }

    private static Optional<Node> compose(String text, Place start) {
        LoadSettings settings = LoadSettings.builder()
                // The core schema merges while it composes, which would hide a repeated key.
                .setSchema(new FailsafeSchema())
                // Refilling a small buffer takes quadratic time on a long scalar.
                .setBufferSize(text.length() + 1)
                .setMaxAliasesForCollections(YamlGuard.MAX_ALIASES)
                .setAllowNonScalarKeys(true)
                .build();
        try {
            new Parse(settings).parseString(text).forEach(new YamlGuard(start)::check);
            return new Compose(settings).composeString(text);
        } catch (TargetFileException e) {
            throw e;
        } catch (RuntimeException e) {
            // The parser also lets plain runtime exceptions out, for an escape beyond Unicode, say.
            throw SyntaxErrors.explain(e, text, start);
        }
    }
}
