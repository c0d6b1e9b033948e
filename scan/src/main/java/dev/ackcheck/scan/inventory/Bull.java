package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** BullMQ and Bull, alone or under Nest. */
final class Bull implements Broker {
    private static final String[] IMPORTS = {"bullmq", "bull"};

    @Override
    public String name() {
        return "bullmq";
    }

    @Override
    public String words() {
        return "bull(mq|module)?|injectqueue|workerhost";
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        boolean worker = step.calls("worker") && step.argument(1).function().present();
        boolean classic = step.calls("process") && facts.isOf(step, "bull", "queue", IMPORTS);
        boolean nest = step.annotates("processor")
                && step.bodies().stream()
                        .anyMatch(body -> body.node().text().equals("process")
                                || body.owners().stream().anyMatch(owner -> owner.annotates("process")));
        if (!(worker || classic || nest)
                || step.bodies().isEmpty()
                || !step.language().isScript()) {
            return Optional.empty();
        }
        Value queue = classic
                ? nameOf(step.receiver())
                : step.options().find("name").map(Option::value).orElse(step.argument(0));
        Consumer consumer = new Consumer(
                this, classic ? "bull" : "bullmq", step, Span.of(step.bodies().get(0)), queue);
        consumer.set(
                Key.DONE, Setting.byDefault(Consumer.ON_RETURN, "a job completes once its processor has resolved"));
        consumer.set(
                Key.CONCURRENCY,
                step.options().find("concurrency").map(one -> Setting.count(one, 0)),
                1,
                "concurrency is 1");
        consumer.set(
                Key.LEASE,
                step.options().find("lockduration").map(one -> Setting.millis(one, 1)),
                30_000,
                "a lock lasts 30 s, and is renewed from the event loop");
        consumer.set(
                Key.RENEWS,
                step.options().find("skiplockrenewal").map(one -> Setting.flag(one, false, true)),
                true,
                "");
        failures(consumer, facts);
        return Optional.of(consumer);
    }

    /** How a job is retried and kept is set where it is added, or on its queue. */
    private static void failures(Consumer consumer, Facts facts) {
        Step step = consumer.anchor();
        Value queue = consumer.queue();
        Options job = facts.callsNear(step, "add|addbulk|queue|bull|registerqueue|forroot")
                .filter(other -> other.calls("add.*")
                        ? isAdd(other, facts) && Queue.same(queue, nameOf(other.receiver()))
                        : other.calls("forroot")
                                || Queue.same(queue, other.argument(0))
                                || Queue.same(queue, other.options().get("name")))
                .sorted(Comparator.comparing(other -> !other.calls("add.*")))
                .map(Step::options)
                .reduce(Options::and)
                .orElse(Options.of(List.of()));
        consumer.set(Key.ATTEMPTS, job.find("attempts").map(one -> Setting.count(one, 0)));
        boolean chooses =
                consumer.handler().calls("unrecoverableerror|discard").findAny().isPresent()
                        || consumer.handler().regions(Region.Form.BRANCH).stream()
                                .anyMatch(branch -> Words.has(branch.node().words(), RetryLoops.CHOOSES));
        consumer.set(Key.SELECTIVE, Setting.byDefault(chooses, "every error but an UnrecoverableError is retried"));
        consumer.set(
                Key.BACKOFF,
                job.find("backoff")
                        .map(one -> Setting.of(
                                job.has("jitter")
                                                || !(one.value().isConstant()
                                                        || job.get("backofftype")
                                                                .word()
                                                                .equals("fixed"))
                                        ? ""
                                        : Retry.FIXED,
                                one)),
                Retry.NONE,
                "a failed job is retried at once");
        consumer.set(
                Key.DEAD_LETTER,
                job.and(step.options())
                        .find("removeonfail")
                        .map(one -> Setting.of(
                                !(one.value().text().equals("true")
                                        || one.value().text().equals("0")
                                        || one.value()
                                                .fields()
                                                .getOrDefault("count", Value.NOTHING)
                                                .text()
                                                .equals("0")),
                                one)),
                true,
                "a failed job stays in the failed set");
    }

    /** From the queue's construction, or from {@code @InjectQueue}. */
    private static Value nameOf(Value queue) {
        return queue.maker().map(made -> made.argument(0)).orElseGet(() -> queue.lineage().stream()
                .filter(Value::isConstant)
                .findFirst()
                .orElse(Value.NOTHING));
    }

    static boolean isAdd(Step step, Facts facts) {
        return step.calls("add|addbulk")
                && step.language().isScript()
                && !step.on("p-queue")
                && facts.isOf(step, "bull", "queue\\w*\\.add", IMPORTS);
    }

    @Override
    public Optional<Reply> reply(Step step) {
        return Optional.ofNullable(
                step.calls("extendlock")
                        ? Reply.RENEW
                        : step.calls("moveto(delayed|wait)|retry")
                                ? Reply.REQUEUE
                                : step.calls("movetofailed") ? Reply.REJECT : null);
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        if (!isAdd(step, facts)) {
            return Optional.empty();
        }
        Producer producer =
                new Producer(this, step.on("\\bbull\\b") ? "bull" : "bullmq", step, nameOf(step.receiver()));
        producer.set(Key.AWAITED, Setting.at(Producer.isHeeded(step), step.place()));
        return Optional.of(producer);
    }
}
