package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The names of a module or of one call of a function. */
final class Scope {
    final String file;
    final Language language;
    final @Nullable Scope parent;
    final Map<String, Value> names = new HashMap<>();
    /** Imports and declarations, which are worked out when they are first used. */
    final Map<String, Supplier<Value>> pending = new HashMap<>();
    /** The modules all of whose names it has. */
    final List<String> wildcards = new ArrayList<>(0);

    Value self = Value.NOTHING;

    @Nullable
    Type owner;
    /** The function or module whose body it is. */
    Node node;

    Scope(String file, Language language, Node tree) {
        this.file = file;
        this.language = language;
        parent = null;
        node = tree;
    }

    Scope(Scope parent, Node function) {
        file = parent.file;
        language = parent.language;
        this.parent = parent;
        owner = parent.owner;
        node = function;
    }

    Optional<Value> own(String name) {
        Supplier<Value> later = pending.remove(name);
        if (later != null) {
            names.put(name, later.get());
        }
        return Optional.ofNullable(names.get(name));
    }

    boolean has(String name) {
        return names.containsKey(name) || pending.containsKey(name);
    }

    void define(String name, Value value) {
        pending.remove(name);
        names.put(name, value);
    }

    Value nearestSelf() {
        return self.present() || parent == null ? self : parent.nearestSelf();
    }

    Scope top() {
        return parent == null ? this : parent.top();
    }
}
