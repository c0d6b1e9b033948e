package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A function with what it can see. {@code self} is the instance that it was taken from, if any. */
record Closure(Node node, Scope scope, Value self, @Nullable Type owner, boolean decorated) {
    Value value() {
        Value value = new Value(node.text(), node.place());
        value.function = this;
        value.firm = true;
        return value;
    }
}
