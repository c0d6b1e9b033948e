package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

/** The standard functions that constants and settings pass through. */
final class Builtins {
    private static final String CONVERSION =
            "Number|String|Boolean|parse(Int|Long|Float|Double|Boolean|Duration)?|Parse(Int|Bool|Duration)?"
                    + "|valueOf|Atoi|u?int(32|64)?|float(64)?|str|string|bool|Int(32|64)?|Bool|Integer|Float|Duration|nanos|To(Int32|Boolean)|toString|Itoa";
    private static final String SAME =
            "toString|ToString|to_[sif]|to_sym|to(Int|Long|Boolean)|freeze|trim|strip|lower|toLowerCase|downcase|dup|intValue|longValue|toMutableMap|ConfigureAwait";
    private static final String MAP = "(Immutable)?Map\\.(of|entry)";
    private static final String GATHER =
            "(Immutable)?(List|Set|Map)\\.(of|ofEntries|copyOf)|Arrays\\.asList|Collections\\.singleton(List)?"
                    + "|(mutable|hash)?([lL]ist|[mM]ap|[sS]et)Of|arrayOf|dict|Object\\.assign";

    private Builtins() {}

    static Optional<Value> fold(
            Node node, Value callee, Value receiver, Arguments arguments, Interpreter run, Scope scope) {
        String name = node.name();
        String spelled = node.spelled();
        Value first = arguments.first();
        if (Words.is(spelled, "require|import") && first.isConstant() && scope.language.isScript()) {
            return Optional.of(run.modules.imported(first.text(), "*", node.place(), scope));
        }
        if (Words.is(spelled, "Object\\.freeze|Objects\\.requireNonNull|promisify|util\\.promisify")
                || (first.isConstant() && Words.is(name, CONVERSION))) {
            return Optional.of(
                    name.equals("nanos")
                            ? Times.call("millis", first, Arguments.NONE).orElse(first)
                            : first);
        }
        if (receiver.present()
                && ((Words.is(name, SAME) && (receiver.isConstant() || receiver.isSubstantial()))
                        || (name.equals("bind") && receiver.function != null))) {
            return Optional.of(receiver);
        }
        if (Words.is(name, "partial") && first.function != null) {
            return Optional.of(first);
        }
        if (Words.is(spelled, MAP + "|Collections\\.singletonMap|" + GATHER)
                || (name.equals("merge") && receiver.closed)) {
            Value made = gathered(node, receiver.closed ? arguments.behind(receiver) : arguments);
            made.birth = run.trace.since(Region.Form.TRY, run.trace.steps.size(), node);
            return Optional.of(made);
        }
        return accessor(node, callee, receiver, arguments, run, scope)
                .or(() -> Times.call(name, receiver, arguments))
                .or(() -> receiver.duration && Words.is(name, "toMillis|Milliseconds")
                        ? Optional.of(receiver)
                        : Optional.empty())
                .or(() -> run.outside.call(callee, name, arguments, node.place()));
    }

    private static Value gathered(Node node, Arguments arguments) {
        Value made = new Value("", node.place());
        if (Words.is(node.spelled(), MAP + "|Collections\\.singletonMap")) {
            for (int i = 0; i < arguments.positional().size(); i += 2) {
                made.set(
                        arguments.at(i).key(),
                        arguments.at(i + 1),
                        arguments.at(i).place());
            }
        } else if (Words.has(node.spelled(), "(?i)map|dict|assign|merge")) {
            arguments.positional().forEach(made::absorb);
        } else {
            made.items.addAll(arguments.positional());
        }
        made.fields.putAll(arguments.named());
        return made;
    }

    /** Generated getters, Ruby's readers, and a lookup in a literal map. */
    private static Optional<Value> accessor(
            Node node, Value callee, Value receiver, Arguments arguments, Interpreter run, Scope scope) {
        String name = node.name();
        if (receiver.closed
                && Words.is(name, "get|fetch|getOrDefault")
                && arguments.first().isConstant()) {
            return Optional.of(receiver.fields.getOrDefault(arguments.first().text(), arguments.at(1)));
        }
        if (Words.is(name, "get|fetch|getOrDefault|GetValueOrDefault")
                && receiver.isCollection()
                && Lineage.anyEntry(receiver).isPresent()) {
            return Lineage.anyEntry(receiver);
        }
        if (!arguments.all().isEmpty()
                || !scope.language.hasImplicitNames()
                || !node.child(0).is(Kind.MEMBER)) {
            return Optional.empty();
        }
        if (receiver.fields.get(name) == callee || (callee.isConstant() && receiver.type != null)) {
            return Optional.of(callee);
        }
        Type type = receiver.type;
        return Words.group(name, "^(?:get|is)([A-Z]\\w*)$")
                .map(field -> Character.toLowerCase(field.charAt(0)) + field.substring(1))
                .filter(field -> type != null && run.types.declares(type, field))
                .flatMap(field -> run.types.member(receiver, field, -1));
    }
}
