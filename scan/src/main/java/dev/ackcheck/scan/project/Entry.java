package dev.ackcheck.scan.project;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;

/**
 * One value of a config file.
 *
 * @param path the keys that lead to it, from the number of its document
 */
public record Entry(List<String> path, String value, Location place) {
    /** Its keys, as they are written. */
    public String key() {
        return String.join(".", path.subList(1, path.size()));
    }

    public String plainKey() {
        return Words.plain(key());
    }

    public String leaf() {
        return path.get(path.size() - 1);
    }

    /** Whether it is in the same block as another, so many keys up from that. */
    public boolean isBeside(Entry other, int up) {
        List<String> block = other.path.subList(0, Math.max(1, other.path.size() - up));
        return place.path().equals(other.place.path())
                && path.size() > block.size()
                && path.subList(0, block.size()).equals(block);
    }
}
