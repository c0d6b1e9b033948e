package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class of the repository's. */
final class Type {
    final Node node;
    final Scope scope;
    final Value value;
    final List<Node> members;

    @Nullable
    List<Value> bases;

    @Nullable
    Value singleton;

    Type(Node node, Scope scope) {
        this.node = node;
        this.scope = scope;
        members = new ArrayList<>(node.child(1).statements());
        value = new Value(node.text(), node.place());
        value.type = this;
        value.isClass = true;
    }

    String name() {
        return node.text();
    }

    boolean isAbstract() {
        return node.marked("interface") || node.marked("abstract");
    }

    List<Node> named(String name) {
        List<Node> found = new ArrayList<>(1);
        for (Node member : members) {
            if (member.name().equals(name)) {
                found.add(member);
            }
        }
        return found;
    }
}
