package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tells which steps reach outside the process, and how. */
public final class Effects {
    /** Names that can only mean an effect, where the code behind them is out of sight. */
    private static final String DEED =
            "(charge|refund|payout|debit|credit|capture|withdraw|deposit|transfer|disburse|pay|bill|notify|ship|reserve|fulfil+|award|grant)( .*)?"
                    + "|(send|deliver|dispatch) .*(mail|sms|notification|push|receipt|invoice|confirmation|reminder|welcome|alert|text|webhook).*"
                    + "|(create|issue|process|make|submit|post|book|apply|place) (\\w+ )?(charge|payment|refund|payout|invoice|transfer|shipment|label|order|credit|ticket)s?( async)?";

    private static final String WORK =
            "(handle|handler|process|processor|dispatch|execute|invoke|apply|save|store|persist|record|insert|update|upsert|create|send|write|import|sync|provision|on message)( .*)?";

    static final String READS =
            "^(get|find|fetch|list|load|lookup|search|query|read|select|is|has|was|can|exists?|count|first|any|check|validate|verify|parse)\\b";

    private final Facts facts;
    private final Map<Step, Optional<Effect>> known = new HashMap<>();

    private final Map<Span, List<Effect>> spans = new HashMap<>();

    Effects(Facts facts) {
        this.facts = facts;
    }

    /** One of the repository's functions counts by its name only if nothing within it is an effect. */
    public List<Effect> in(Span span) {
        return spans.computeIfAbsent(
                span,
                key -> span.steps().stream().flatMap(step -> of(step).stream()).toList());
    }

    public Optional<Effect> of(Step step) {
        Optional<Effect> effect = known.get(step);
        if (effect == null) {
            effect = step.is(Step.Form.LIBRARY) && !step.constructs()
                    ? library(step)
                    : step.is(Step.Form.OWN) && !step.constructs() && isDeed(step) && isOpaque(step)
                            ? Optional.of(deed(step))
                            : Optional.empty();
            known.put(step, effect);
        }
        return effect;
    }

    /** Where nothing in a handler is known for an effect, the call that it passes the message to stands for its work. */
    Optional<Effect> unseenWork(Span handler) {
        return handler.steps().stream()
                .filter(step -> step.is(Step.Form.LIBRARY)
                        || (step.is(Step.Form.OWN)
                                && step.inside().stream().allMatch(inner -> inner.is(Step.Form.JUMP))))
                .filter(step -> (Words.is(Words.split(step.name()), WORK)
                                || (step.on("service\\w*\\.\\w+$") && !Words.has(Words.split(step.name()), READS)))
                        && (!step.receiver().isGiven() || step.on("handler|service|processor"))
                        && !step.receiver().isCollection()
                        && !step.constructs())
                .filter(step -> !step.on("log|metric|span|trac|json|cache|executor|pool")
                        && step.bodies().stream().noneMatch(body -> body.is(Region.Form.CALLBACK)))
                .filter(step -> step.arguments().all().stream().anyMatch(argument -> !argument.isConstant()))
                .findFirst()
                .map(step -> new Effect(
                        step,
                        Effect.Medium.SERVICE,
                        Effect.Change.SETTLES,
                        Radius.of(namesAround(step)),
                        step.node().spelled()));
    }

    /** Where it calls nothing that could be the effect, it may be a stub or plain arithmetic. */
    private boolean isOpaque(Step own) {
        return own.inside().stream().noneMatch(inner -> of(inner).isPresent() || inner.is(Step.Form.WRITE))
                && (own.callee().function().marked("async")
                        || own.node().child(0).is(Kind.MEMBER)
                        || own.inside().size() < 4)
                && !own.receiver().isGiven()
                && !own.name().equals("notify");
    }

    private Optional<Effect> library(Step step) {
        return Inventory.producerAt(step, facts)
                .map(sent -> new Effect(
                        step,
                        Effect.Medium.BROKER,
                        Effect.Change.ADDS,
                        sent.radius() == Radius.CACHE ? Radius.CACHE : Radius.DATA,
                        ("a send to " + sent.queue().text()).replaceFirst(" to $", "")))
                .or(() -> Stores.of(step, facts))
                .or(() -> mail(step))
                .or(() -> HttpCalls.of(step))
                .or(() -> service(step));
    }

    /** The names of a step and of its nearest callers, as words. */
    public static String namesAround(Step step) {
        List<Step> callers = step.callers();
        return Words.split(callers.stream()
                        .skip(Math.max(0, callers.size() - 2))
                        .map(caller -> caller.node().spelled())
                        .collect(Collectors.joining(" "))
                + " " + step.node().spelled());
    }

    private static Optional<Effect> mail(Step step) {
        boolean sends =
                step.calls("sende?mail.*|sendmassmail|deliver(now|later)?|postmessage|chatpostmessage|mailadmins")
                        || (step.calls("send(message|email|sms|multicast)?|create|publish")
                                && step.on(
                                        "mail|smtp|\\bses|twilio|sendgrid|\\bsms|postmark|resend|messaging|\\bfcm|apns|slack"));
        return sends
                        && !step.on("\\.objects\\.|repo|prisma|\\bdb\\.")
                        && !(step.calls("create") && !step.on("messages\\."))
                ? Optional.of(new Effect(
                        step,
                        Effect.Medium.MAIL,
                        Effect.Change.ADDS,
                        Radius.PEOPLE,
                        step.node().spelled()))
                : Optional.empty();
    }

    private static Optional<Effect> service(Step step) {
        boolean paid = step.on("stripe|braintree|adyen|paypal|razorpay")
                && step.calls("create|new|capture|confirm|sale|refund|pay")
                && !step.on("params|builder|event");
        boolean named = isDeed(step)
                && !step.receiver().isGiven()
                && !step.on("builder|log|sentry|metric|condition|lock|\\.notify$")
                && !step.arguments().all().isEmpty();
        if (paid || named || step.calls("blockingunarycall")) {
            return Optional.of(deed(step));
        }
        boolean remote = step.on("(client|gateway|stub|api|(?<!service)provider|s3)\\w*\\.\\w+$")
                && !step.on(HttpCalls.NOT_HTTP)
                && !step.receiver().isCollection();
        if (remote && step.calls("(create|send|submit|publish|post|add|trigger|start).*")) {
            return Optional.of(deed(step))
                    .filter(
                            effect -> !step.calls(
                                    ".*(client|channel|connection|listener|handler|header|interceptor|span|request|builder)s?|start|create"));
        }
        // A gRPC stub in Go, whose methods can have any name.
        if (step.language() == Language.GO
                && step.on("\\w+client( \\w+)?\\.\\w+ ")
                && !step.on(HttpCalls.NOT_HTTP + "|pubsub")
                && Words.has(step.argument(0).path(), "(?i)context|ctx")) {
            return Optional.of(new Effect(
                    step,
                    Effect.Medium.SERVICE,
                    Effect.Change.NONE,
                    Radius.of(namesAround(step)),
                    step.node().spelled()));
        }
        boolean reads = Words.has(Words.split(step.name()), READS);
        boolean ofAService =
                step.on("\\w(client|gateway)\\.\\w+$") && !step.calls("on|close|connect|subscribe|with.*|new.*");
        return remote
                        && !step.arguments().all().isEmpty()
                        && (ofAService
                                || step.calls("(get|fetch|find|list|lookup|put|update|upload|set|delete|sync).+"))
                ? Optional.of(new Effect(
                        step,
                        Effect.Medium.SERVICE,
                        reads ? Effect.Change.NONE : Effect.Change.SETTLES,
                        Radius.of(namesAround(step)),
                        step.node().spelled()))
                : Optional.empty();
    }

    private static boolean isDeed(Step step) {
        return Words.is(Words.split(step.name()), DEED)
                && !Words.has(
                        Words.split(step.name()),
                        " (id|url|key|amount|number|type|status|date|exception|error|request|response|all|for|params)$");
    }

    private static Effect deed(Step step) {
        return new Effect(
                step,
                Effect.Medium.SERVICE,
                Effect.Change.ADDS,
                Radius.of(namesAround(step)),
                step.node().spelled());
    }
}
