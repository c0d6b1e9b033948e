package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;

/** Sidekiq's own jobs, and Active Job's where Sidekiq is installed. */
final class Sidekiq implements Broker {
    @Override
    public String name() {
        return "sidekiq";
    }

    @Override
    public String words() {
        return "sidekiq.*";
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        if (!step.annotates("extends")
                || !step.node().text().equals("perform")
                || !(step.on("sidekiq")
                        || (step.on("activejob|applicationjob")
                                && facts.version(step.file(), "sidekiq").isPresent()))) {
            return Optional.empty();
        }
        Region body = step.bodies().get(0);
        Options options = body.owners().stream()
                .filter(owner -> owner.annotates("sidekiqoptions"))
                .map(Options::given)
                .reduce(Options::and)
                .orElse(Options.of(List.of()));
        Consumer consumer = new Consumer(
                this,
                "sidekiq",
                step,
                Span.of(body),
                Value.constant(step.receiver().typeName(), step.place()));
        consumer.set(Key.DONE, Setting.byDefault(Consumer.ON_RETURN, "a job is finished once perform has returned"));
        consumer.set(
                Key.RECLAIMS,
                Setting.byDefault(
                        facts.serviceMentions(step, "super_fetch", "reliable_fetch", "setup_reliable_fetch"),
                        "BRPOP takes a job out of Redis before it runs"));
        Optional<Option> retry = options.find("retry");
        consumer.set(
                Key.ATTEMPTS,
                retry.filter(one -> !one.value().text().equals("true"))
                        .map(one -> one.value().isFalse() ? Setting.of(1, one) : Setting.count(one, 1)),
                26,
                "a job is retried 25 times");
        boolean noticed = body.owners().stream().anyMatch(owner -> owner.annotates("sidekiqretriesexhausted"));
        consumer.set(
                Key.DEAD_LETTER,
                retry.filter(one -> one.value().text().equals("false"))
                        .or(() -> options.find("dead").filter(one -> one.value().isFalse() && !noticed))
                        .map(one -> Setting.of(false, one)),
                true,
                "a job that is given up goes to the dead set");
        return Optional.of(consumer);
    }

    @Override
    public Optional<Reply> reply(Step step) {
        return Optional.empty();
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        return step.language() == Language.RUBY
                        && step.is(Step.Form.LIBRARY)
                        && Words.is(step.name(), "perform_(async|in|at|later|bulk)")
                ? Optional.of(new Producer(
                        this,
                        "sidekiq",
                        step,
                        Value.constant(Words.after(step.receiver().path(), '.'), step.place())))
                : Optional.empty();
    }
}
