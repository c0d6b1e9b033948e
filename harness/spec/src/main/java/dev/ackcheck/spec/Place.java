package dev.ackcheck.spec;

import java.nio.file.Path;
import java.util.Optional;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * Where an error points.
 *
 * @param file as the caller gave it
 * @param line from 1, or 0 where no line is to blame
 */
record Place(Path file, int line) {
    static Place wholeOf(Path file) {
        return new Place(file, 0);
    }

    Place at(Optional<Mark> mark) {
        return mark.map(found -> new Place(file, found.getLine() + 1)).orElse(this);
    }

    TargetFileException error(String cause, String nextStep) {
        return new TargetFileException(file + (line == 0 ? "" : ":" + line) + ": " + cause + ". " + nextStep + ".");
    }
}
