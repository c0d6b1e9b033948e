package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

final class Celery implements Broker {
    @Override
    public String name() {
        return "celery";
    }

    @Override
    public String words() {
        return "celery.*|sharedtask|applyasync|ackslate|autoretryfor";
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        if (step.language() != Language.PYTHON
                || !step.annotates("(shared|periodic)?task")
                || !step.on("celery|shared_task|app\\.task")) {
            return Optional.empty();
        }
        Region body = step.bodies().get(0);
        Consumer consumer = new Consumer(
                this,
                "celery",
                step,
                Span.of(body),
                step.argument("queue", -1).present()
                        ? step.argument("queue", -1)
                        : Value.constant(body.node().text(), step.place()));
        consumer.set(
                Key.DONE,
                option(step, facts, "acks_late")
                        .map(one -> Setting.flag(one, Consumer.ON_RETURN, Consumer.ON_DELIVERY)),
                Consumer.ON_DELIVERY,
                "acks_late is false, so a task is acked before it runs");
        consumer.set(
                Key.PREFETCH,
                facts.setting(
                                step,
                                "worker_prefetch_multiplier",
                                "CELERY_WORKER_PREFETCH_MULTIPLIER",
                                "CELERYD_PREFETCH_MULTIPLIER")
                        .map(Setting::limit),
                4,
                "worker_prefetch_multiplier is 4");
        Optional<Option> visibility = facts.setting(step, "visibility_timeout");
        boolean hides = facts.setting(step, "broker", "broker_url", "CELERY_BROKER_URL")
                .filter(one -> Words.has(one.value().sketch() + one.value().path(), "(?i)redis|sqs"))
                .isPresent();
        if (visibility.isPresent() || hides) {
            consumer.set(
                    Key.LEASE,
                    visibility.map(one -> Setting.millis(one, 1000)),
                    3_600_000,
                    "on Redis, the visibility timeout is an hour");
        }
        retries(consumer, step);
        return Optional.of(consumer);
    }

    /** The task's own, its base class's, or the application's. */
    private static Optional<Option> option(Step step, Facts facts, String name) {
        return Options.given(step)
                .find(Words.plain(name))
                .or(() -> step.argument("base", -1).typeFile().isEmpty()
                        ? Optional.empty()
                        : facts.settingIn(step.argument("base", -1).typeFile(), name))
                .or(() -> facts.setting(step, "task_" + name, "CELERY_TASK_" + name, "CELERY_" + name));
    }

    private void retries(Consumer consumer, Step step) {
        Options options = Options.given(step);
        Optional<Step> byHand = consumer.replies(Reply.REQUEUE).stream().findFirst();
        Optional<Option> automatic = options.find("autoretryfor");
        if (byHand.isEmpty() && automatic.isEmpty()) {
            return;
        }
        Options all = byHand.map(call -> Options.given(call).and(options)).orElse(options);
        Optional<Option> most =
                all.all().stream().filter(one -> one.is("maxretries")).findFirst();
        Location place = automatic.map(Option::place).orElseGet(() -> byHand.orElseThrow()
                .place());
        consumer.set(
                Key.ATTEMPTS,
                most.map(one -> one.value().present() ? Setting.count(one, 1) : Setting.of(Setting.UNLIMITED, one))
                        .orElse(new Setting("4", List.of(place), "max_retries is 3")));
        String caught = automatic
                .map(one -> one.value().lineage().stream().map(Value::path).collect(Collectors.joining(" ")))
                .orElseGet(() -> byHand.orElseThrow().regions().stream()
                        .takeWhile(region -> !region.is(Region.Form.BRANCH))
                        .filter(region -> region.is(Region.Form.CATCH)
                                && region.steps().stream()
                                        .noneMatch(one -> one.jumps("throw|return")
                                                && one.index() < byHand.get().index()))
                        .map(region -> Failures.isBroad(region) ? "Exception" : "")
                        .findFirst()
                        .orElse(""));
        consumer.set(
                Key.SELECTIVE,
                Setting.at(
                        options.has("dontautoretryfor")
                                || !Words.has(caught, "\\b(Exception|RequestException|HTTPError|HTTPStatusError)\\b"),
                        place));
        Value countdown = all.get("countdown");
        String waits = automatic.isPresent()
                        && options.has("retrybackoff")
                        && !options.get("retrybackoff").isFalse()
                ? options.get("retryjitter").isFalse() ? Retry.GROWING : Retry.JITTERED
                : !countdown.present() || countdown.isConstant() ? Retry.FIXED : "";
        consumer.set(
                Key.BACKOFF,
                new Setting(
                        waits,
                        List.of(all.find("countdown|defaultretrydelay|retryjitter")
                                .map(Option::place)
                                .orElse(place)),
                        countdown.present() ? "" : "without retry_backoff, every retry waits default_retry_delay"));
    }

    @Override
    public Optional<Reply> reply(Step step) {
        return Optional.ofNullable(step.calls("retry") ? Reply.REQUEUE : null);
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        boolean sends = step.language() == Language.PYTHON
                && (Words.is(step.name(), "delay|apply_async|send_task")
                        && step.is(Step.Form.LIBRARY)
                        && !step.on("pool"));
        return sends
                ? Optional.of(new Producer(
                        this,
                        "celery",
                        step,
                        Value.constant(Words.after(step.receiver().path(), '.'), step.place())))
                : Optional.empty();
    }
}
