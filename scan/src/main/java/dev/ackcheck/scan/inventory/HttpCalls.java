package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Requests, through any of the usual clients. */
final class HttpCalls {
    private static final String HTTP =
            "http|axios|\\bgot\\b|\\bky\\b|requests|urllib|rest(template|client|y)|webclient|faraday|superagent|undici|okhttp|fetch"
                    + "|\\b(api|client|session|conn(ection)?)\\.|(api|client)\\.";
    static final String NOT_HTTP =
            "redis|cache|mongo|prisma|router|express|\\bapp\\.|fastify|sqs|kafka|nats|headers|params|\\bmap\\b|sqlalchemy";

    private HttpCalls() {}

    static Optional<Effect> of(Step step) {
        Optional<String> method = methodOf(step);
        if (method.isEmpty()) {
            return Optional.empty();
        }
        Options options = step.options();
        String address = Stream.concat(step.arguments().all().stream(), options.values().stream())
                .map(Value::sketch)
                .flatMap(text ->
                        Words.group(text, "^(?!application/|text/)(?:\\w+://)?[^/\\s]*+(/\\w[\\w/?.{}%-]*)").stream())
                .findFirst()
                .orElse("");
        String words = Effects.namesAround(step) + " "
                + Words.split(address + " " + step.argument(0).sketch());
        boolean asks = Words.has(
                        Words.split(address),
                        "\\b(token|oauth|login|sessions?|search|query|graphql|validate|verify|lookup|quotes?|rates?|check|preview)$")
                || step.callers().stream()
                        .skip(Math.max(0, step.callers().size() - 1))
                        .anyMatch(caller -> Words.has(
                                Words.split(caller.name()),
                                "^(get|fetch|load|find|search|lookup|query|check|verify|validate)\\b|\\btoken\\b"));
        Effect.Change change =
                switch (method.get()) {
                    case "post" -> asks ? Effect.Change.NONE : Effect.Change.ADDS;
                    case "put", "patch" -> options.has("ifmatch") ? Effect.Change.SETTLES : Effect.Change.OVERWRITES;
                    case "delete" -> Effect.Change.SETTLES;
                    default -> Effect.Change.NONE;
                };
        return Optional.of(new Effect(
                step,
                Effect.Medium.HTTP,
                change,
                Radius.of(words),
                (method.get().toUpperCase(Locale.ROOT) + " " + address).strip()));
    }

    private static Optional<String> methodOf(Step step) {
        String verbs = "(get|post|put|patch|delete|head)";
        Optional<String> declared = step.arguments().named().keySet().stream()
                .flatMap(key -> Words.group(key, "(?i)^" + verbs + "(?:mapping|exchange)$").stream())
                .findFirst();
        if (declared.isPresent()) {
            return declared.map(Words::plain);
        }
        boolean sends =
                (step.calls("fetch|urlopen|axios|got") && step.node().child(0).is(Kind.NAME))
                        || step.calls("urlopen")
                        || isFirstAnswer(step)
                        || (step.calls("request|send|do|execute|exchange|retrieve|enqueue")
                                && step.on(
                                        "http|axios|requests|rest(template|client)|webclient|newcall|openconnection|client\\.do")
                                && !step.on("request\\w*\\.send|response|\\bres\\."));
        if (sends) {
            Options options = step.options();
            Optional<String> named = Stream.concat(
                            Stream.of(options.get("(request|http)?method")),
                            options.values().stream()
                                    .filter(value ->
                                            value.isConstant() || value.path().contains("Method")))
                    .flatMap(value -> Words.group(value.word(), "^(?:method)?" + verbs + "$").stream())
                    .findFirst()
                    .or(() -> options.find(verbs)
                            .filter(builder -> step.language().family().equals("jvm"))
                            .map(Option::name))
                    .or(() -> options.values().stream()
                            .flatMap(value ->
                                    Words.group(value.path(), "(?:HTTP\\.|Http)(Post|Put|Patch|Delete)").stream())
                            .findFirst()
                            .map(Words::plain));
            boolean body = options.has("data|dooutput")
                    || (step.calls("urlopen")
                            && step.argument(0)
                                    .maker()
                                    .filter(made -> made.calls("request"))
                                    .orElse(step)
                                    .argument(1)
                                    .present());
            return named.or(() -> Optional.of(body ? "post" : "get"));
        }
        // A builder's verb comes with the call that sends it.
        return Words.group(
                        step.word(),
                        "^" + verbs + "(?:for(?:object|entity|location)|asjson|fromjson|form|string|response)?$")
                .filter(verb -> !step.arguments().all().isEmpty()
                        && step.on(HTTP)
                        && !step.on(NOT_HTTP)
                        && !step.on("builder(?!.*\\.build\\.)|\\.json|\\.body|\\.data\\b"))
                .filter(verb -> !step.receiver().isCollection()
                        && step.receiver()
                                .maker()
                                .filter(made -> made.calls(verbs + "|json"))
                                .isEmpty());
    }

    /** A URLConnection sends its request when its answer is first asked for. */
    private static boolean isFirstAnswer(Step step) {
        String asks = "getresponsecode|getinputstream";
        return step.calls(asks)
                && step.on("connection")
                && step.receiver().calls().stream()
                                .filter(call -> call.calls(asks))
                                .findFirst()
                                .orElse(step)
                        == step;
    }
}
