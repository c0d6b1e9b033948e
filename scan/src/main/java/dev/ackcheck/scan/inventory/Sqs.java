package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;
import java.util.stream.Stream;

/** The AWS SDKs, boto3, sqs-consumer, Spring Cloud AWS and Lambda's event source. */
final class Sqs implements Broker {
    private static final String[] IMPORTS = {
        "sqs", "SQSClient", "SqsClient", "AmazonSQS", "SQSEvent", "SQSHandler", "SQSRecord"
    };

    @Override
    public String name() {
        return "sqs";
    }

    @Override
    public String words() {
        return ".*sqs.*|sns(client)?|receipthandle|batchitemfailures";
    }

    /** The newer JavaScript SDK sends a command object. */
    private static String operation(Step step) {
        return !step.calls(".*(send|delete|receive|change|extend|acknowledge|publish).*") || step.constructs()
                ? ""
                : step.calls("send")
                        ? step.argument(0)
                                .maker()
                                .map(made -> made.word().replaceFirst("command$", ""))
                                .orElse("")
                        : step.word().replaceFirst("withcontext$", "");
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        Optional<Span> given =
                step.calls("create|consumer") ? Span.given(step, "handleMessage(Batch)?") : Optional.empty();
        if (given.isPresent()) {
            Consumer consumer = described(
                    new Consumer(
                            this,
                            "sqs-consumer",
                            step,
                            given.get(),
                            step.options().get("queueurl")),
                    "a message is deleted once its handler has resolved");
            step.options()
                    .find("shoulddeletemessages")
                    .filter(one -> one.value().isFalse())
                    .ifPresent(one -> consumer.set(Key.DONE, Setting.of(Consumer.EXPLICIT, one)));
            consumer.set(Key.RENEWS, step.options().find("heartbeatinterval").map(one -> Setting.of(true, one)));
            consumer.set(
                    Span.given(step, "handleMessage").isPresent() ? Key.CONCURRENCY : Key.BATCH,
                    step.options().find("batchsize").map(one -> Setting.count(one, 0)));
            return Optional.of(consumer);
        }
        if (step.annotates("sqslistener|sqsmessagehandler")) {
            Consumer consumer = described(
                    new Consumer(
                            this,
                            "spring-cloud-aws-sqs",
                            step,
                            Span.of(step.bodies().get(0)),
                            step.argument("value|queuenames", 0)),
                    "a message is deleted once the listener has returned");
            step.options()
                    .find("acknowledgementmode|deletionpolicy")
                    .filter(one -> Words.is(one.value().word(), "manual|never|always"))
                    .ifPresent(one -> consumer.set(
                            Key.DONE,
                            Setting.of(
                                    one.value().word().equals("always") ? Consumer.ON_DELIVERY : Consumer.EXPLICIT,
                                    one)));
            return Optional.of(consumer);
        }
        return polling(step, facts);
    }

    /** A loop over what the SDK receives, or over a Lambda's records. */
    private Optional<Consumer> polling(Step step, Facts facts) {
        if (step.calls("iterate")
                && step.on("records")
                && step.receiver().lineage().stream().anyMatch(Value::isGiven)
                && (facts.repository().mentions(step.file(), IMPORTS)
                        || (facts.repository().mentions(step.file(), "body") && facts.hasSqsConfig()))) {
            Region function = step.regions().stream()
                    .filter(region -> region.is(Region.Form.CALL) || region.is(Region.Form.ROOT))
                    .findFirst()
                    .orElseThrow();
            Consumer consumer = described(
                    new Consumer(this, "aws-lambda", step, Span.of(function), Value.NOTHING),
                    "the whole batch is deleted once the function has returned, and comes again if it fails");
            consumer.set(
                    Key.BATCH,
                    facts.property(step, ".*batchsize").map(one -> Setting.count(one, 0)),
                    10,
                    "a batch has up to 10 messages");
            return Optional.of(consumer);
        }
        if (!Words.is(operation(step), "receivemessages?") || !facts.isOf(step, "sqs|boto3", ".", IMPORTS)) {
            return Optional.empty();
        }
        Consumer consumer = described(
                new Consumer(
                        this,
                        clientOf(step),
                        step,
                        Span.after(step),
                        step.options().get("queueurl")),
                "");
        consumer.set(Key.DONE, Setting.at(Consumer.EXPLICIT, step.place()));
        consumer.set(Key.BATCH, step.options().find("maxnumberofmessages").map(one -> Setting.count(one, 0)));
        return Optional.of(consumer);
    }

    private static Consumer described(Consumer consumer, String deletion) {
        consumer.set(Key.DONE, Setting.byDefault(Consumer.ON_RETURN, deletion));
        consumer.set(
                Key.LEASE,
                consumer.anchor()
                        .options()
                        .find("visibilitytimeout|messagevisibilityseconds")
                        .map(one -> Setting.millis(one, 1000)),
                30_000,
                "a queue's visibility timeout is 30 s");
        return consumer;
    }

    private static String clientOf(Step step) {
        return switch (step.language()) {
            case JAVA, KOTLIN -> "sqs";
            case PYTHON -> "boto3";
            case GO -> "github.com/aws/aws-sdk-go-v2/service/sqs";
            case RUBY -> "aws-sdk-sqs";
            case CSHARP -> "AWSSDK.SQS";
            default -> step.calls("send") ? "@aws-sdk/client-sqs" : "aws-sdk";
        };
    }

    @Override
    public Optional<Reply> reply(Step step) {
        String operation = operation(step);
        if (Words.is(operation, "deletemessage(s|batch)?|acknowledge")
                || (operation.equals("delete") && step.receiver().isGiven())) {
            return Optional.of(Reply.ACK);
        }
        if (!Words.is(operation, "change(message)?visibility(batch)?|changeto|extend")) {
            return Optional.empty();
        }
        boolean failed = step.regions().stream().anyMatch(region -> region.is(Region.Form.CATCH));
        return Optional.of(
                failed || step.options().get("visibilitytimeout").text().equals("0") ? Reply.REQUEUE : Reply.RENEW);
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        boolean sends = Words.is(operation(step), "sendmessage(s|batch)?")
                && (step.on("sqs") || step.options().has("queueurl|messagebody"));
        boolean announces = operation(step).equals("publish") && step.on("sns");
        if (!sends && !announces && !(step.calls("send") && step.on("sqstemplate"))) {
            return Optional.empty();
        }
        Producer producer =
                new Producer(this, clientOf(step), step, step.options().get("queueurl"));
        if (step.language().isScript() || step.name().endsWith("Async") || step.on("asyncclient")) {
            producer.set(Key.AWAITED, Setting.at(Producer.isHeeded(step), step.place()));
        }
        step.options()
                .find("messagegroupid")
                .filter(group -> group.value().maker().isPresent()
                        && Keys.freshIn(
                                        group.value(),
                                        new Span(step.trace(), Math.max(0, step.index() - 6), step.index()))
                                .isPresent())
                .ifPresent(group -> producer.set(Key.KEYED, Setting.of(false, group)));
        if (operation(step).endsWith("batch")
                && !facts.repository().mentions(step.file(), "Failed", "hasFailed", "getFailed")) {
            producer.set(
                    Key.CONFIRMED,
                    Setting.byDefault(false, "a batch succeeds as a whole, and lists the entries that failed"));
        }
        return Optional.of(producer);
    }

    @Override
    public Stream<Queue> queues(Facts facts) {
        Stream<Queue> inCode = facts.calls("createqueue(command)?|queue").stream()
                .filter(step -> step.on("sqs"))
                .map(step -> queue(step.place(), step.options(), step.argument(1)));
        Stream<Queue> inConfig = facts.config().all().stream()
                .filter(entry ->
                        entry.value().equals("AWS::SQS::Queue") || entry.leaf().startsWith("resource aws_sqs_queue "))
                .map(entry -> {
                    boolean terraform = entry.leaf().startsWith("resource");
                    String label = terraform
                            ? Words.after(entry.leaf(), ' ')
                            : entry.path().get(entry.path().size() - 2);
                    Queue queue = queue(
                            entry.place(),
                            facts.blockOf(entry, terraform ? 0 : 1),
                            Value.constant(label, entry.place()));
                    boolean apart = facts.config().all().stream()
                            .anyMatch(other -> other.key().contains("aws_sqs_queue_redrive_policy")
                                    && other.value().contains("." + label + "."));
                    if (apart) {
                        queue.set(Key.DEAD_LETTER, Setting.at(true, entry.place()));
                        queue.set(Key.ATTEMPTS, Setting.UNKNOWN);
                    }
                    return queue;
                });
        return Stream.concat(inCode, inConfig);
    }

    private Queue queue(Location place, Options options, Value label) {
        Queue queue = new Queue(
                this,
                "sqs",
                place,
                options.find("(queue)?name")
                        .map(Option::value)
                        .filter(name -> !name.text().contains("$"))
                        .orElse(label));
        boolean redrives = options.has("redrivepolicy|deadletterqueue");
        queue.set(Key.DEAD_LETTER, Setting.at(redrives, place));
        queue.set(
                Key.ATTEMPTS,
                options.find("maxreceivecount").map(one -> Setting.count(one, 0)),
                redrives ? "" : Setting.UNLIMITED,
                "with no redrive policy, a message comes again until it expires");
        queue.set(Key.LEASE, options.find("visibilitytimeout(seconds)?").map(one -> Setting.millis(one, 1000)));
        queue.set(
                Key.LIMIT,
                options.find("messageretention(period|seconds)|retentionperiod")
                        .filter(one -> one.value().millis(1000).orElse(Double.NaN) <= Queue.SHORT_LIFE_MILLIS)
                        .map(one -> Setting.of("retention period", one)));
        return queue;
    }
}
