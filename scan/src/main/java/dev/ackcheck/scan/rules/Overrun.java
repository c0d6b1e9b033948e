package dev.ackcheck.scan.rules;

import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.inventory.Reply;
import dev.ackcheck.scan.inventory.Retry;
import dev.ackcheck.scan.inventory.Setting;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.inventory.Work;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Why a handler may take longer than its lease. */
final class Overrun {
    private static final String SLOW =
            "\\b(transcod\\w+|ffmpeg|ffprobe|encode video|render (video|pdf|report)|generate (\\w+ )?(report|export|archive|statement)s?|build (report|export|archive)"
                    + "|ocr|backup|bulk import|run (export|import|migration|reconciliation)|train\\w*|libreoffice|pg dump|convert video)\\b";
    private static final double SHORT = 60_000;
    private static final double TOO_SHORT_FOR_SLOW_WORK = 600_000;

    private Overrun() {}

    static Optional<Finding> of(Consumer consumer, Inventory inventory) {
        Setting lease = consumer.get(Key.LEASE);
        Span handler = consumer.handler();
        boolean renewed =
                consumer.is(Key.RENEWS, true) || !consumer.replies(Reply.RENEW).isEmpty();
        if (renewed || !consumer.settings().containsKey(Key.LEASE) || consumer.is(Key.DONE, Consumer.ON_DELIVERY)) {
            return Optional.empty();
        }
        List<Step> waited = handler.steps().stream()
                .filter(step -> !consumer.broker().equals("kafka")
                        || step.runsPast(handler.from(), handler.to()).isEmpty())
                .toList();
        String of = Double.isNaN(lease.number()) ? "its lease" : "its lease of " + Work.inWords(lease.number());
        Optional<Step> slowest =
                waited.stream().max(Comparator.comparingDouble(step -> lengthOf(step, consumer, inventory)));
        double longest = waited.stream()
                .filter(step -> slowest.filter(main -> main == step || main.reaches(step) || step.reaches(main))
                        .isPresent())
                .mapToDouble(step -> lengthOf(step, consumer, inventory))
                .sum();
        if (longest > lease.number()) {
            return found(
                    consumer,
                    slowest.orElseThrow(),
                    "The work can take " + Work.inWords(longest) + ", past " + of + ", which nothing renews.");
        }
        Optional<Step> slow = waited.stream()
                .filter(step -> !step.is(Step.Form.JUMP)
                        && !step.is(Step.Form.ANNOTATION)
                        && inventory
                                .effects()
                                .of(step)
                                .filter(effect -> effect.is(Effect.Medium.BROKER, Effect.Medium.DATABASE))
                                .isEmpty())
                .filter(step -> Words.has(
                        Words.split(step.name()
                                + (step.calls("run|exec.*|spawn|command.*|system")
                                        ? " " + step.node().words()
                                        : "")),
                        SLOW))
                .findFirst();
        if (slow.isPresent() && lease.number() < TOO_SHORT_FOR_SLOW_WORK && longest == 0) {
            return found(consumer, slow.get(), slow.get().name() + " can outlast " + of + ", which nothing renews.");
        }
        // A team that has shortened a lease, or left it to a variable, relies on every call being quick.
        return consumer.effects().stream()
                .filter(effect -> effect.is(Effect.Medium.HTTP)
                        && effect.timeout().isEmpty()
                        && !effect.step().options().has("signal|.*timeout.*")
                        && waited.contains(effect.step())
                        && effect.step().language() != Language.GO)
                .filter(effect -> lease.isSet()
                        && !(lease.number() >= SHORT / 2)
                        && !consumer.broker().equals("redis-streams"))
                .findFirst()
                .flatMap(effect -> found(
                        consumer,
                        effect.step(),
                        effect.what() + " has no timeout, so it can outlast " + of + ", which nothing renews."));
    }

    private static Optional<Finding> found(Consumer consumer, Step slow, String summary) {
        return Optional.of(Finding.at(consumer.get(Key.LEASE), consumer.place(), summary)
                .and(consumer.siteOf(slow), "the slow work")
                .and(slow.place(), "the slow work")
                .harming(consumer.mainEffect().map(Effect::radius).orElse(Radius.DATA))
                .through(slow));
    }

    /** Its timeout or its sleep, for each attempt and for each message of a batch. */
    private static double lengthOf(Step step, Consumer consumer, Inventory inventory) {
        double once = Work.pauseOf(step)
                .map(length -> Work.millisOf(length, step))
                .or(() -> inventory.effects().of(step).filter(Effect::isRemote).map(Effect::timeout))
                .or(() -> Optional.of(step)
                        .filter(one -> one.calls("run|exec.*|spawn|checkoutput"))
                        .map(one -> Work.millisOf(Options.given(one).get("timeout"), one)))
                .or(() -> Optional.of(step)
                        .filter(one -> one.annotates(".*task"))
                        .map(one -> Work.millisOf(Options.given(one).get("timelimit"), one)))
                .or(() -> Optional.of(step)
                        .filter(one -> Words.is(one.word(), "withtimeout|waitfor") && !one.is(Step.Form.JUMP))
                        .map(Work::limitOf))
                .orElse(OptionalDouble.empty())
                .orElse(0);
        if (once == 0
                || (Work.pauseOf(step).isPresent()
                        && step.regions().stream().anyMatch(region -> region.is(Region.Form.CATCH)))) {
            return 0;
        }
        double attempts = inventory.retries().stream()
                .filter(retry -> !retry.redelivers()
                        && !retry.client().equals(Retry.BY_HAND)
                        && retry.body().has(step))
                .mapToDouble(retry -> retry.get(Key.ATTEMPTS).number())
                .filter(Double::isFinite)
                .reduce(1, (all, one) -> all * one);
        double turns = step.regions().stream()
                .filter(loop ->
                        loop.is(Region.Form.LOOP) && consumer.handler().has(loop) && !loop.has(consumer.anchor()))
                .mapToDouble(Work::turnsOf)
                .reduce(1, (all, one) -> all * one);
        Setting batch = consumer.get(Key.BATCH);
        boolean inTurn = step.regions().stream()
                        .anyMatch(loop -> loop.is(Region.Form.LOOP)
                                && loop.source().present()
                                && consumer.handler().has(loop))
                || consumer.client().equals("spring-kafka");
        boolean sideBySide = step.regions().stream()
                .anyMatch(loop -> loop.is(Region.Form.LOOP)
                        && loop.node().is(Kind.CALL)
                        && step.language().isScript());
        // A whole default batch that times out call by call is an outage, and no slow handler.
        boolean counted = batch.isSet() || Work.pauseOf(step).isPresent() || once >= SHORT / 6;
        return once
                * attempts
                * turns
                * (inTurn && !sideBySide && counted && Double.isFinite(batch.number())
                        ? batch.number()
                        : consumer.client().equals("kafkajs") && inTurn && batch.isSet() ? 100 : 1);
    }
}
