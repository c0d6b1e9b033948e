package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Works out what constants allow, and otherwise keeps both sides as the result's sources. */
final class Operators {
    private static final int LONGEST_TEXT = 4000;

    private Operators() {}

    static Optional<Boolean> truth(Value value) {
        if (!value.present() || (value.firm && value.function != null)) {
            return Optional.of(value.present());
        }
        return value.firm && value.isConstant() ? Optional.of(!Words.is(value.text(), "false|0|")) : Optional.empty();
    }

    static Value not(Value value, Location place) {
        Value result = Value.from("", place, List.of(value));
        if (value.isConstant() || truth(value).isPresent()) {
            result.text = Boolean.toString(!value.present() || Words.is(value.text(), "false|0"));
            result.firm = truth(value).isPresent();
        }
        return result;
    }

    static Value joined(List<Value> parts, Location place) {
        Value whole = Value.from("", place, parts);
        if (parts.stream().allMatch(Value::isConstant)) {
            String text = parts.stream().map(Value::text).collect(Collectors.joining());
            whole.text = text.length() > LONGEST_TEXT ? null : text;
        }
        return whole;
    }

    static Value apply(Node node, Value left, Supplier<Value> other) {
        // The right side is evaluated whatever the left is, since that may be a flag that changes.
        Value right = other.get();
        return switch (node.text()) {
            case "??", "||", "or", "?:" -> orElse(node, left, right);
            case "&&", "and" ->
                truth(left)
                        .map(known -> known ? right : left)
                        .orElseGet(() -> right.closed ? right : unknown(node, left, right));
            case "==", "===", "is", "case", "!=", "!==", "is not" -> equality(node, left, right);
            default -> arithmetic(node, node.text(), left, right);
        };
    }

    private static Value orElse(Node node, Value left, Value right) {
        boolean onlyNull = node.text().startsWith("?");
        if (!left.present() || (!onlyNull && !truth(left).orElse(true))) {
            return right;
        }
        if (left.isConstant() || left.isSubstantial() || !right.present()) {
            return left;
        }
        if (!right.isConstant()) {
            return right.isSubstantial() && left.maker == null ? right : unknown(node, left, right);
        }
        Value fallback = right.loose();
        fallback.sources.add(left);
        fallback.variable = left.variable;
        return fallback;
    }

    private static Value equality(Node node, Value left, Value right) {
        Value result = unknown(node, left, right);
        result.firm = truth(left).isPresent() && truth(right).isPresent();
        if (result.firm || (left.isConstant() && right.isConstant())) {
            boolean same = left.present() == right.present() && left.text().equals(right.text());
            result.text = Boolean.toString(same != Words.has(node.text(), "!|not"));
        }
        return result;
    }

    static Value arithmetic(Node node, String operator, Value left, Value right) {
        if (left.number().isEmpty() || right.number().isEmpty()) {
            Value result =
                    operator.equals("+") ? joined(List.of(left, right), node.place()) : unknown(node, left, right);
            result.operator = operator;
            return result;
        }
        double a = left.number().getAsDouble();
        double b = right.number().getAsDouble();
        double number =
                switch (operator) {
                    case "+" -> a + b;
                    case "-" -> a - b;
                    case "*" -> a * b;
                    case "/" -> a / b;
                    default -> Double.NaN;
                };
        if (!Double.isFinite(number)) {
            return unknown(node, left, right);
        }
        Value result = Value.of(number, left.duration ? right.place() : left.place());
        result.sources.addAll(List.of(left, right));
        result.duration = left.duration || right.duration;
        result.firm = left.firm && right.firm;
        return result;
    }

    private static Value unknown(Node node, Value left, Value right) {
        Value result = Value.from("", node.place(), List.of(left, right));
        result.operator = node.text();
        return result;
    }

    /** One value for several that paths end with. */
    static Value either(List<Value> values, Location place) {
        List<Value> present = values.stream().filter(Value::present).distinct().toList();
        if (values.size() == 1 || present.isEmpty()) {
            return values.isEmpty() ? Value.NOTHING : values.get(0);
        }
        // A variable that nothing in sight sets leaves its default.
        if (present.size() == 2
                && present.get(1).isConstant()
                && present.get(0).nearest(3).stream().anyMatch(part -> !part.variable.isEmpty())) {
            return present.get(present.get(0).isConstant() ? 0 : 1).loose();
        }
        return present.stream()
                .filter(value -> value.isSubstantial() && !Words.has(value.path(), "(?i)err|exception"))
                .reduce((first, second) -> {
                    // To wait for it is to wait for whichever it is.
                    if (first.work != null) {
                        second.sources.add(first);
                    }
                    return second;
                })
                .orElseGet(() -> present.size() > 1
                        ? Value.from("", place, present)
                        : present.get(0).isConstant() ? present.get(0).loose() : present.get(0));
    }
}
