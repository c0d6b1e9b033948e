package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.nodes.Tag;

/** Checks the parser's events before a tree is built, so that no file can exhaust the stack or the heap. */
final class YamlGuard {
    static final int MAX_ALIASES = 50;
    private static final int MAX_NESTING = 20;
    private static final long MAX_ALIASED_SIZE = 1 << 20;
    private static final Pattern CORE_TAG =
            Pattern.compile(Pattern.quote(Tag.PREFIX) + "(str|int|float|bool|null|map|seq)");

    private final Place start;
    private final Deque<Extent> open = new ArrayDeque<>();
    private final Map<Anchor, Extent> anchored = new HashMap<>();
    private int documents;
    private int aliases;
    private long aliasedSize;

    /** How big a node is with its aliases written out. */
    private static final class Extent {
        long size;
        int nesting;

        Extent(long size, int nesting) {
            this.size = size;
            this.nesting = nesting;
        }
    }

    YamlGuard(Place start) {
        this.start = start;
    }

    void check(Event event) {
        Place place = start.at(event.getStartMark());
        if (event instanceof DocumentStartEvent && ++documents > 1) {
            throw place.error("a second YAML document starts here", "Remove the ---, and keep one target to a file");
        } else if (event instanceof ScalarEvent scalar) {
            checkTag(scalar.getTag(), place);
            Extent extent = new Extent(scalar.getValue().length() + 1L, 0);
            scalar.getAnchor().ifPresent(anchor -> anchored.put(anchor, extent));
            addToParent(extent);
        } else if (event instanceof CollectionStartEvent collection) {
            checkTag(collection.getTag(), place);
            Extent extent = new Extent(1, 1);
            checkNesting(extent, place);
            collection.getAnchor().ifPresent(anchor -> anchored.put(anchor, extent));
            open.push(extent);
        } else if (event instanceof CollectionEndEvent) {
            addToParent(open.pop());
        } else if (event instanceof AliasEvent alias) {
            addToParent(expand(alias.getAlias(), place));
        }
    }

    private Extent expand(Anchor anchor, Place place) {
        String alias = "the alias " + quoted("*" + anchor.getValue());
        Extent extent = anchored.get(anchor);
        if (extent == null) {
            throw place.error(alias + " has no anchor above it", "Add the anchor, or quote text that starts with *");
        }
        if (open.contains(extent)) {
            throw place.error(alias + " is inside its own anchor", "Write the value out");
        }
        if (++aliases > MAX_ALIASES) {
            throw place.error("the file has more than " + MAX_ALIASES + " aliases", "Write some values out");
        }
        aliasedSize += extent.size;
        if (aliasedSize > MAX_ALIASED_SIZE) {
            throw place.error("the aliases expand to more than 1 MB", "Use fewer or smaller ones");
        }
        checkNesting(extent, place);
        return extent;
    }

    private void addToParent(Extent child) {
        Extent parent = open.peek();
        if (parent != null) {
            parent.size += child.size;
            parent.nesting = Math.max(parent.nesting, child.nesting + 1);
        }
    }

    private void checkNesting(Extent extent, Place place) {
        if (open.size() + extent.nesting > MAX_NESTING) {
            throw place.error(
                    "the file nests more than " + MAX_NESTING + " levels deep",
                    "Put a message body in quotes, or in a body-file");
        }
    }

    // An ignored tag would silently drop the first word of a value such as "!important note".
    private static void checkTag(Optional<String> tag, Place place) {
        if (tag.isPresent() && !CORE_TAG.matcher(tag.get()).matches()) {
            throw place.error(
                    "the YAML tag " + quoted(tag.get().replace(Tag.PREFIX, "!!")) + " has no meaning here",
                    "Remove it, or quote text that starts with !");
        }
    }
}
