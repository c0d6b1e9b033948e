package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.project.Config;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Evaluates expressions. Where a condition is unknown it takes both ways, and it goes round each loop once. */
final class Interpreter {
    /** How many nodes a trace may evaluate before it stops following calls. */
    private static final int FUEL = 40_000;

    private static final int FUEL_OF_ANY_REPOSITORY = 3_000_000;
    private static final int FUEL_OF_A_LINE = 2;

    private static final int MOST_APART = 24;

    /** One call of a function, while it runs. */
    static final class Frame {
        final List<Value> returns = new ArrayList<>();
        final List<Runnable> deferred = new ArrayList<>(0);
        final int from;
        /** The jump that has ended the statements at hand, or nothing. */
        String ended = "";

        Frame(int from) {
            this.from = from;
        }
    }

    final Repository repository;
    final Outside outside;
    final List<Trace> traces = new ArrayList<>();
    final Modules modules = new Modules(this);
    final Names names = new Names(this);
    final Types types = new Types(this);
    final Injection injection = new Injection(this);
    final Calls calls = new Calls(this);
    final LibraryCalls library = new LibraryCalls(this);
    final Control control = new Control(this);
    final Bindings bindings = new Bindings(this);
    Trace trace = new Trace(Node.NONE, 0);
    Frame frame = new Frame(0);
    private int apart;
    private long reserve;

    Interpreter(Repository repository, Config config) {
        this.repository = repository;
        outside = new Outside(config);
        reserve = FUEL_OF_ANY_REPOSITORY + FUEL_OF_A_LINE * repository.lineCount();
    }

    /** What a new trace or a handler may use. Once the whole reading has used its share, no call is followed any more. */
    int fuel() {
        return reserve > 0 ? FUEL : 0;
    }

    /** Does some work in a trace of its own, as what runs at start-up and not for each message. */
    Value apart(Node root, Supplier<Value> work) {
        if (apart == MOST_APART) {
            return new Value(root.name(), root.place());
        }
        Trace outer = trace;
        Frame caller = frame;
        trace = new Trace(root, fuel());
        frame = new Frame(0);
        apart++;
        int depth = calls.depth();
        Optional<Value> outcome =
                repository.attempt(root.place().path(), () -> Optional.of(Promises.join(work.get(), trace)));
        Value result = outcome.orElse(Value.NOTHING);
        calls.unwindTo(depth);
        apart--;
        if (outcome.isPresent() && !trace.steps.isEmpty()) {
            traces.add(trace);
        }
        trace = outer;
        frame = caller;
        return result;
    }

    Value eval(Node node, Scope scope) {
        trace.fuel--;
        reserve--;
        return switch (node.kind()) {
            case NOTHING, CATCH -> Value.NOTHING;
            case LITERAL -> Value.constant(node.text(), node.place());
            case NAME -> names.read(node, scope);
            case MEMBER -> names.member(eval(node.child(0), scope), node.text(), node, -1);
            case INDEX -> index(node, scope);
            case TEMPLATE -> Operators.joined(each(node.children(), scope), node.place());
            case CALL -> calls.call(node, scope);
            case OBJECT -> object(node, scope);
            case PAIR -> fill(new Value("", node.place()), List.of(node), scope);
            case LIST -> fill(new Value("", node.place()), node.children(), scope);
            case SPREAD -> eval(node.child(0), scope);
            case FUNCTION -> new Closure(node, scope, Value.NOTHING, scope.owner, false).value();
            case CLASS -> new Type(node, scope).value;
            case IMPORT -> {
                modules.declare(node, scope);
                yield Value.NOTHING;
            }
            case VARIABLE, ASSIGN -> bindings.assign(node, scope);
            case AWAIT -> Promises.join(eval(node.child(0), scope), trace);
            case NOT -> Operators.not(eval(node.child(0), scope), node.place());
            case BINARY -> Operators.apply(node, eval(node.child(0), scope), () -> eval(node.child(1), scope));
            case SPAWN, DEFER, IF, LOOP, TRY, WITH, JUMP, BLOCK -> control.run(node, scope);
        };
    }

    private List<Value> each(List<Node> nodes, Scope scope) {
        List<Value> values = new ArrayList<>(nodes.size());
        nodes.forEach(node -> values.add(eval(node, scope)));
        return values;
    }

    private Value index(Node node, Scope scope) {
        Value owner = eval(node.child(0), scope);
        Value key = eval(node.child(1), scope);
        if (scope.language == Language.GO && !node.child(1).present()) {
            // A receive from a channel is how Go waits.
            Promises.joinSince(frame.from, trace);
            owner.maker()
                    .filter(timer -> timer.calls("after"))
                    .ifPresent(timer -> Promises.raceSince(frame.from, timer));
        }
        if (key.isConstant() && key.number().isEmpty()) {
            return names.member(owner, key.text(), node, -1);
        }
        return Lineage.anyEntry(owner).orElseGet(() -> {
            Value element = Value.from(owner.path(), node.place(), List.of(owner, key));
            element.given = owner.given;
            return element;
        });
    }

    private Value object(Node node, Scope scope) {
        Value made = node.child(0).present() ? eval(node.child(0), scope) : Value.NOTHING;
        if (!made.present()) {
            made = new Value("", node.place());
            made.closed = node.children().size() > 1 && scope.language != Language.GO;
        }
        return fill(made, node.rest(), scope);
    }

    private Value fill(Value made, List<Node> entries, Scope scope) {
        made.birth = trace.since(Region.Form.TRY, trace.steps.size(), Node.NONE);
        for (Node entry : entries) {
            if (entry.is(Kind.PAIR)) {
                Value key = eval(entry.child(0), scope);
                made.closed &= key.isConstant();
                made.set(key.key(), eval(entry.child(1), scope), entry.place());
            } else if (entry.is(Kind.SPREAD)) {
                made.absorb(eval(entry, scope));
            } else {
                made.items.add(eval(entry, scope));
            }
        }
        return made;
    }

    Arguments arguments(List<Node> written, Scope scope) {
        List<Value> positional = new ArrayList<>();
        Value named = new Value("", Node.NONE.place());
        for (Node argument : written) {
            if (argument.is(Kind.PAIR)) {
                fill(named, List.of(argument), scope);
                continue;
            }
            Value value = eval(argument, scope);
            if (argument.is(Kind.SPREAD) && (value.closed || !value.items.isEmpty())) {
                positional.addAll(value.items);
                named.absorb(value);
            } else {
                positional.add(value);
            }
        }
        return new Arguments(positional, named.fields);
    }
}
