package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** kafkajs, Confluent's clients, kafka-clients, Kafka Streams, kafka-python, sarama and kafka-go. Spring has {@link SpringKafka}. */
final class Kafka implements Broker {
    static final String LIBRARY = "kafka|sarama";
    static final String[] IMPORTS = {
        "kafka", "kafkajs", "sarama", "confluent_kafka", "aiokafka", "rdkafka", "KafkaTemplate"
    };

    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public String words() {
        return ".*(kafka|sarama).*|eventpattern|messagepattern|consumeclaim";
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        if (step.calls("run") && Span.given(step, "each(Message|Batch)").isPresent()) {
            return Optional.of(kafkajs(
                    step,
                    step.options(),
                    Span.given(step, "each(Message|Batch)").orElseThrow()));
        }
        if (step.annotates("(event|message)pattern")
                && facts.setting(step, "transport")
                        .filter(one -> one.value().word().equals("kafka"))
                        .isPresent()) {
            return Optional.of(
                    kafkajs(step, Options.of(List.of()), Span.of(step.bodies().get(0))));
        }
        if (step.annotates("extends") && step.node().text().equals("ConsumeClaim")) {
            return Optional.of(sarama(step));
        }
        if (step.calls("foreach|peek|map|mapvalues|flatmap|process")
                && step.on("kstream|streamsbuilder")
                && !step.inside().isEmpty()) {
            Consumer consumer = new Consumer(
                    this,
                    "kafka-streams",
                    step,
                    Span.of(step.bodies().get(0)),
                    step.options().get("stream"));
            consumer.set(
                    Key.DONE,
                    Setting.byDefault(
                            Consumer.ON_RETURN, "a record's offset is committed once the topology has returned"));
            return Optional.of(consumer);
        }
        boolean polls = step.calls("poll|consume|getmany|getone|readmessage|fetchmessage")
                ? step.bodies().isEmpty()
                : step.calls("iterate") && step.on("consumer\\w*( \\w+)? *$");
        if (polls
                && facts.isOf(step, "(" + LIBRARY + ").*(consumer|reader)", "consumer|reader|^r\\b", IMPORTS)
                && !step.on("group|consumerrecords")) {
            return Optional.of(polling(step, facts));
        }
        return SpringKafka.consumer(this, step, facts);
    }

    private Consumer kafkajs(Step step, Options options, Span handler) {
        boolean confluent = step.on("confluent");
        Consumer consumer = new Consumer(
                this,
                confluent ? "@confluentinc/kafka-javascript" : "kafkajs",
                step,
                handler,
                step.is(Step.Form.LIBRARY) ? topicOf(step) : step.argument(0));
        consumer.set(
                Key.DONE,
                options.find("(enable)?autocommit")
                        .map(one -> Setting.flag(one, Consumer.ON_RETURN, Consumer.EXPLICIT)),
                Consumer.ON_RETURN,
                "the offset is committed once the handler has resolved");
        consumer.set(
                Key.LEASE,
                options.find(confluent ? "maxpollintervalms" : "sessiontimeout").map(one -> Setting.millis(one, 1)),
                confluent ? 300_000 : 30_000,
                confluent
                        ? "max.poll.interval.ms is 5 minutes"
                        : "sessionTimeout is 30 s, and no heartbeat is sent while a handler runs");
        consumer.set(
                Key.ATTEMPTS,
                Setting.byDefault(Setting.UNLIMITED, "a handler that throws gets the same offset again, without end"));
        if (Span.given(step, "eachBatch").isPresent()) {
            consumer.set(Key.BATCH, Setting.at(Setting.UNLIMITED, step.place()));
        }
        return consumer;
    }

    private Consumer sarama(Step step) {
        Consumer consumer = new Consumer(
                this, "github.com/IBM/sarama", step, Span.of(step.bodies().get(0)), Value.NOTHING);
        consumer.set(Key.DONE, Setting.byDefault(Consumer.EXPLICIT, "what is marked is committed every second"));
        return consumer;
    }

    private Consumer polling(Step step, Facts facts) {
        Options options = Options.in(step, List.of(step.receiver()));
        String client = clientOf(step, facts);
        Consumer consumer = new Consumer(
                this,
                client,
                step,
                step.calls("iterate") ? Span.of(step.bodies().get(0)) : Span.after(step),
                topicOf(step));
        if (client.endsWith("kafka-go") && client.contains("segmentio")) {
            boolean commits = step.calls("readmessage")
                    && (options.has("groupid") || step.receiver().maker().isEmpty());
            consumer.set(
                    Key.DONE,
                    commits
                            ? new Setting(
                                    Consumer.ON_DELIVERY,
                                    List.of(step.place()),
                                    "in a group, ReadMessage commits before it returns")
                            : Setting.at(Consumer.EXPLICIT, step.place()));
            return consumer;
        }
        Optional<Option> automatic = options.find("enableautooffsetstore")
                .filter(one -> one.value().isFalse())
                .or(() -> options.find("enableautocommit"))
                .or(() -> facts.property(step, ".*enableautocommit"));
        boolean seen = step.receiver().maker().isPresent() || consumer.acks().isEmpty();
        consumer.set(
                Key.DONE,
                automatic.map(one -> Setting.flag(one, Consumer.ON_POLL, Consumer.EXPLICIT)),
                seen ? Consumer.ON_POLL : Consumer.EXPLICIT,
                seen ? "enable.auto.commit is true" : "");
        limits(consumer, options, facts);
        return consumer;
    }

    static void limits(Consumer consumer, Options options, Facts facts) {
        Step step = consumer.anchor();
        consumer.set(
                Key.LEASE,
                options.find("maxpollintervalms")
                        .or(() -> facts.property(step, ".*maxpollintervalms"))
                        .map(one -> Setting.millis(one, 1)),
                300_000,
                "max.poll.interval.ms is 5 minutes");
        if (step.language().family().equals("jvm") || consumer.client().equals("kafka-python")) {
            consumer.set(
                    Key.BATCH,
                    options.find("maxpollrecords")
                            .or(() -> facts.property(step, ".*maxpollrecords"))
                            .map(one -> Setting.count(one, 0)),
                    500,
                    "max.poll.records is 500");
        }
    }

    private static String clientOf(Step step, Facts facts) {
        boolean confluent =
                step.on("confluent") || facts.repository().mentions(step.file(), "confluent_kafka", "confluentinc");
        return switch (step.language()) {
            case JAVA, KOTLIN -> step.on("template") ? "spring-kafka" : "kafka-clients";
            case PYTHON -> confluent ? "confluent-kafka" : step.on("aiokafka") ? "aiokafka" : "kafka-python";
            case GO ->
                confluent
                        ? "github.com/confluentinc/confluent-kafka-go"
                        : step.on("sarama") || step.calls("sendmessages?|offer")
                                ? "github.com/IBM/sarama"
                                : "github.com/segmentio/kafka-go";
            case CSHARP -> "Confluent.Kafka";
            case RUBY -> "rdkafka";
            default -> confluent ? "@confluentinc/kafka-javascript" : "kafkajs";
        };
    }

    private static Value topicOf(Step step) {
        return Stream.concat(
                        step.receiver().calls().stream()
                                .filter(call -> call.calls("subscribe.*") && call.trace() == step.trace()),
                        step.receiver().maker().stream())
                .map(call -> Options.given(call)
                        .find("topics?|grouptopics")
                        .map(Option::value)
                        .orElse(call.argument(0)))
                .map(topic -> topic.items().isEmpty() ? topic : topic.items().get(0))
                .filter(topic -> topic.present() && topic.fields().isEmpty())
                .findFirst()
                .orElse(Value.NOTHING);
    }

    @Override
    public Optional<Reply> reply(Step step) {
        if (step.calls("commit|commitsync")
                && step.arguments().all().stream().allMatch(one -> one.isConstant())
                && step.on("consumer")) {
            return Optional.of(Reply.ACK_ALL);
        }
        if (step.calls(
                        "commit(sync|offsets?|messages?)|mark(message|offset)|storeoffsets?|storemessage|resolveoffset|acknowledge|sendoffsets.*")
                || (step.calls("commit") && step.on("consumer|kafka"))) {
            return Optional.of(Reply.ACK);
        }
        return Optional.ofNullable(
                step.calls("seek|nack") ? Reply.REQUEUE : step.calls("heartbeat|pause") ? Reply.RENEW : null);
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        if (step.calls("emit") && step.on("clientkafka|clientproxy")) {
            return Optional.of(new Producer(this, "@nestjs/microservices", step, step.argument(0)));
        }
        boolean sends = step.calls("send(batch|default|andwait|messages?)?|produce|writemessages")
                || (step.calls("offer") && step.on("input"));
        if (!sends
                || !(step.calls("writemessages")
                        || facts.isOf(
                                step, "(" + LIBRARY + ").*(producer|template)", "producer|kafkatemplate", IMPORTS))) {
            return Optional.empty();
        }
        Optional<Step> record = step.argument(0).maker().filter(maker -> maker.calls("producerrecord"));
        Value topic = step.options()
                .find("topic")
                .map(Option::value)
                .orElse(record.orElse(step).argument(0));
        Producer producer = new Producer(this, clientOf(step, facts), step, topic);
        KafkaSends.describe(producer, record.orElse(step), facts);
        return Optional.of(producer);
    }

    @Override
    public Stream<Queue> queues(Facts facts) {
        return Stream.concat(
                facts.calls("newtopic|createtopics?|build").stream()
                        .filter(step -> !step.calls("build") || step.on("topicbuilder"))
                        .map(step -> topic(
                                step.place(),
                                step.options(),
                                step.options()
                                        .find("name|topic")
                                        .map(Option::value)
                                        .orElse(step.argument(0)))),
                facts.config().all().stream()
                        .filter(entry -> entry.value().equals("KafkaTopic")
                                || entry.leaf().startsWith("resource kafka_topic "))
                        .map(entry -> {
                            Options block = facts.blockOf(entry, entry.value().equals("KafkaTopic") ? 1 : 0);
                            return topic(entry.place(), block, block.get("name"));
                        }));
    }

    private Queue topic(Location place, Options options, Value name) {
        Queue topic = new Queue(this, "kafka", place, name);
        topic.set(Key.DEAD_LETTER, Setting.byDefault(false, ""));
        topic.set(
                Key.LIMIT,
                options.find("retentionms")
                        .filter(one -> one.value().millis(1).orElse(0) > 0
                                && one.value().millis(1).orElse(0) <= Queue.SHORT_LIFE_MILLIS)
                        .map(one -> Setting.of("retention.ms", one)));
        return topic;
    }
}
