package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A call of code that is not in the repository. It is taken to call every function that it is given. */
final class LibraryCalls {
    private static final String ITERATES =
            "foreach.*|each.*|map|flatmap|collect|select|times|upto|repeat|findeach|reduce";
    private static final String CONTINUES =
            "then.*|catch|finally|whencomplete|exceptionally|continuewith|addcallback|adddonecallback|ortimeout";
    private static final String SCOPES = "apply|also|let|run|use|tap|ifPresent|with";
    private static final String WAITS_FOR_ALL =
            "wait|waitall|whenall|awaittermination|invokeall|allof|joinall|awaitall|ascompleted|gather|await|onidle";
    /** The methods by which libraries call an object that they are given. */
    private static final List<String> HANDLERS = List.of(
            "ConsumeClaim",
            "handleDelivery",
            "onMessage",
            "onPartitionsRevoked",
            "HandleBasicDeliver",
            "run",
            "call",
            "accept",
            "handle",
            "process");

    private final Interpreter run;

    LibraryCalls(Interpreter run) {
        this.run = run;
    }

    Value call(Node node, Value callee, Value receiver, Arguments given, int from, Scope scope) {
        Optional<Value> folded = Builtins.fold(node, callee, receiver, given, run, scope);
        if (folded.isPresent()) {
            return folded.get();
        }
        Arguments arguments = callee.signature == null ? given : described(callee.signature, given);
        Step step = new Step(Step.Form.LIBRARY, node.name(), node, receiver, arguments, run.trace);
        step.callee = callee;
        step.result = Value.from(callee.present() ? callee.path() : node.spelled(), node.place(), List.of(receiver));
        step.result.sources.addAll(arguments.all());
        step.result.maker = step;
        if (receiver.present()) {
            receiver.calls.add(step);
            if (step.calls("add|push|append") && Words.is(receiver.path(), "(?i)|.*(list|set|array|deque)")) {
                receiver.items.addAll(arguments.positional());
            }
            if (step.calls("set|put")
                    && receiver.isCollection()
                    && (arguments.at(1).function != null || arguments.at(1).type != null)) {
                receiver.items.add(arguments.at(1));
                return step.result;
            }
        }
        if (scope.language.hasImplicitNames() && Words.is(step.name(), SCOPES) && arguments.first().function != null) {
            return scoped(step);
        }
        if (step.calls(CONTINUES) || (step.calls("subscribe") && step.on("webclient|mono|flux"))) {
            continuation(step, from);
        } else if (step.calls("emit")) {
            // An emitter does not wait for its listeners.
            List.copyOf(receiver.calls).stream()
                    .filter(on -> on.calls("on|addlistener")
                            && on.argument(0).text().equals(step.argument(0).text()))
                    .flatMap(on -> Stream.ofNullable(on.argument(1).function))
                    .forEach(listener -> callback(step, listener, "", arguments.after(1)));
        } else if (spawns(step)) {
            run.control.within(Region.Form.ASYNC, node, work -> {
                callbacks(step);
                // In Ruby, a thread that is returned is only a method's last value.
                return scope.language == Language.RUBY ? step.result : Promises.of(step.result, work);
            });
        } else {
            callbacks(step);
            promises(step, scope);
        }
        return step.result;
    }

    /** An interface's annotations, such as a query or an HTTP method, and its parameters' names go with the arguments. */
    private Arguments described(Closure signature, Arguments given) {
        Map<String, Value> named = new LinkedHashMap<>(given.named());
        for (Node mark : signature.node().marks()) {
            if (mark.is(Kind.CALL)) {
                named.put(
                        mark.name(),
                        run.arguments(mark.rest(), signature.scope()).all().stream()
                                .findFirst()
                                .orElse(Value.constant("", mark.place())));
            }
        }
        List<Node> parameters = signature.node().child(0).children();
        for (int i = 0; i < parameters.size(); i++) {
            if (Words.has(parameters.get(i).words(), "idempoten")) {
                named.put("idempotencyKey", given.at(i));
            }
        }
        return new Arguments(given.positional(), named);
    }

    /** Kotlin's and Ruby's ways to run a block on a value. */
    private Value scoped(Step step) {
        Closure block = Objects.requireNonNull(step.argument(0).function);
        boolean onIt = step.calls("apply|run") && step.receiver().present();
        Value result = callback(
                step,
                onIt ? new Closure(block.node(), block.scope(), step.receiver(), block.owner(), false) : block,
                "",
                Arguments.of(step.receiver()));
        return step.calls("apply|also|tap") ? step.receiver() : result;
    }

    private static boolean spawns(Step step) {
        return step.arguments().all().stream().anyMatch(value -> value.function != null || value.type != null)
                && (Words.is(
                                step.name(),
                                "set(Timeout|Immediate|Interval)|nextTick|queueMicrotask|(run|supply)Async|Thread|Timer|launch|async|thread"
                                        + "|startVirtualThread|StartNew|QueueUserWorkItem|run_in_executor|Go|AfterFunc|submit|Submit")
                        || step.on("task\\.run$|thread\\.start$|^p-limit")
                        || (step.calls("execute|schedule.*|post|apply|add|push")
                                && step.on("executor|pool|scheduler|p-queue|limiter|workers")));
    }

    /** What follows a promise is a promise of both. */
    private void continuation(Step step, int from) {
        List<Region> before = Promises.promisedBy(step.receiver());
        int start = before.stream()
                .filter(work -> work.trace == run.trace && work.joinedAt == Integer.MAX_VALUE)
                .mapToInt(work -> work.from)
                .min()
                .orElse(from);
        Promises.join(step.receiver(), run.trace);
        Region covered = run.trace.since(Region.Form.TRY, Math.min(start, from), step.node);
        for (int i = 0; i < step.arguments().positional().size(); i++) {
            Closure next = step.argument(i).function;
            Supplier<Value> work = () -> next == null
                    ? Value.NOTHING
                    : Promises.join(callback(step, next, "", Arguments.of(step.receiver())), run.trace);
            if (step.calls("catch|exceptionally|finally") || (step.calls("then") && i == 1)) {
                run.control.within(
                        step.calls("finally") ? Region.Form.FINALLY : Region.Form.CATCH, step.node, region -> {
                            region.other = covered;
                            return work.get();
                        });
            } else {
                step.result.sources.add(work.get());
            }
        }
        Region whole = run.trace.since(Region.Form.ASYNC, covered.from, step.node);
        whole.racedBy = step.calls("ortimeout") ? step : null;
        run.trace.regions.add(whole);
        step.result.work = whole;
    }

    private void promises(Step step, Scope scope) {
        if (step.calls("get|result") && !step.arguments().all().isEmpty() && step.receiver().work != null) {
            step.receiver().work.racedBy = step;
        }
        if (step.calls("race|whenany")) {
            step.arguments().all().forEach(value -> Promises.promisedBy(value).forEach(work -> work.racedBy = step));
        }
        if (scope.language.isScript()
                ? step.bodies.isEmpty() && !step.constructs() && !step.name().endsWith("Sync")
                : step.name().endsWith("Async")) {
            step.result.work = run.trace.since(Region.Form.ASYNC, step.index(), step.node);
            run.trace.regions.add(step.result.work);
        }
        if (scope.language.isScript() && !step.calls("onidle")) {
            return;
        }
        if (scope.language == Language.RUBY
                && step.calls("join|value")
                && step.arguments().all().isEmpty()) {
            Promises.joinSince(0, run.trace);
        } else if (step.calls("get|join|result|getresult|block|value|run|rununtilcomplete")) {
            Promises.join(step.calls("run.*") ? step.argument(0) : step.receiver(), run.trace);
        } else if (step.calls("runblocking|coroutinescope|supervisorscope|withcontext")) {
            Promises.joinSince(step.index(), run.trace);
        } else if (step.calls(WAITS_FOR_ALL)
                || (step.calls(ITERATES) && Words.is(step.argument(0).word(), "join|get"))) {
            Promises.joinSince(0, run.trace);
        }
    }

    private void callbacks(Step step) {
        List<Value> positional = step.arguments().positional();
        for (int i = 0; i < positional.size(); i++) {
            // A pool passes on the arguments that follow the function.
            boolean passesOn =
                    step.calls("submit|runinexecutor|tothread|settimeout") && step.language() == Language.PYTHON;
            offer(step, positional.get(i), "", passesOn ? step.arguments().after(i + 1) : Arguments.NONE, 0);
        }
        Arguments listed = new Arguments(
                List.copyOf(step.arguments().named().getOrDefault("args", Value.NOTHING).items), Map.of());
        step.arguments().named().forEach((key, value) -> offer(step, value, key, listed, 0));
    }

    private void offer(Step step, Value value, String label, Arguments arguments, int depth) {
        Closure function = value.function;
        if (function != null && step.calls(ITERATES)) {
            run.control.loop(step.node, step.receiver(), loop -> {
                Value element = Control.elementOf(
                        step.receiver(), function.node().child(0).child(0));
                step.result.items.add(callback(step, function, label, Arguments.of(element)));
                return Value.NOTHING;
            });
        } else if (step.calls("foreach") && !step.receiver().fields.isEmpty() && value.sources.size() == 1) {
            // A reference to a setter, which takes in the map.
            value.sources.get(0).items.add(step.receiver());
        } else if (function != null) {
            step.result.sources.add(Promises.join(callback(step, function, label, arguments), run.trace));
        } else if (value.type != null
                && !value.isClass
                && !value.given
                && step.calls(".*(consume|subscribe|listen|submit|execute|thread|register|receive).*")) {
            HANDLERS.stream()
                    .flatMap(
                            name -> run
                                    .types
                                    .declared(value, run.types.line(Objects.requireNonNull(value.type)), name, -1)
                                    .stream())
                    .filter(method -> method.function != null)
                    .toList()
                    .forEach(method -> offer(step, method, method.function().text(), arguments, depth));
        } else if (value.path().isEmpty() && depth < 2) {
            new LinkedHashMap<>(value.fields).forEach((key, field) -> offer(step, field, key, arguments, depth + 1));
        }
    }

    private Value callback(Step step, Closure function, String label, Arguments arguments) {
        if (run.calls.isRunning(function.node())) {
            return Value.NOTHING;
        }
        // A handler gets a share of its own, whatever start-up has used.
        int fuel = run.trace.fuel;
        run.trace.fuel = step.calls(".*(consume|subscribe|worker|run|receive|process|create).*") ? run.fuel() : fuel;
        Value result = !run.calls.hasRoom()
                ? Value.NOTHING
                : run.control.within(Region.Form.CALLBACK, function.node(), region -> {
                    region.owners = List.of(step);
                    region.label = label;
                    step.bodies.add(region);
                    return run.calls.body(function, arguments, run.injection::given, region);
                });
        run.trace.fuel = Math.min(fuel, run.trace.fuel);
        return result;
    }
}
