package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;
import java.util.function.Function;

/** A listener of Spring's, with the container's settings from the config and the beans. */
final class SpringAmqp {
    private SpringAmqp() {}

    static Consumer consumer(Amqp amqp, Step step, Facts facts) {
        Value queues = step.argument("queues", -1);
        Consumer consumer = new Consumer(
                amqp,
                "spring-rabbit",
                step,
                Span.of(step.bodies().get(0)),
                queues.items().isEmpty() ? queues : queues.items().get(0));
        Function<String, Optional<Option>> container = name -> facts.beanSetting(step, name);
        String prefix = "springrabbitmqlistener(simple|direct)";
        consumer.set(
                Key.DONE,
                step.options()
                        .find("ackmode")
                        .or(() -> container.apply("acknowledgeMode"))
                        .or(() -> facts.property(step, prefix + "acknowledgemode"))
                        .map(one -> Setting.of(
                                one.value().word().equals("none")
                                        ? Consumer.ON_DELIVERY
                                        : one.value().word().equals("manual") ? Consumer.EXPLICIT : Consumer.ON_RETURN,
                                one)),
                Consumer.ON_RETURN,
                "a message is acked once the listener has returned");
        consumer.set(
                Key.PREFETCH,
                container
                        .apply("prefetchCount")
                        .or(() -> facts.property(step, prefix + "prefetch"))
                        .map(Setting::limit),
                250,
                "prefetch is 250");
        consumer.set(
                Key.CONCURRENCY,
                step.options()
                        .find("concurrency")
                        .or(() -> container.apply("concurrentConsumers"))
                        .or(() -> facts.property(step, prefix + "(max)?concurrency"))
                        .map(one -> Setting.of(Words.after(one.value().text(), '-'), one)));
        Optional<Option> retries = facts.property(step, prefix + "retryenabled")
                .filter(one -> one.value().isTrue());
        Optional<Option> drops = container
                .apply("defaultRequeueRejected")
                .or(() -> facts.property(step, prefix + "defaultrequeuerejected"))
                .filter(one -> one.value().isFalse());
        if (retries.isPresent()) {
            consumer.set(
                    Key.ATTEMPTS,
                    facts.property(step, prefix + "retrymaxattempts")
                            .map(one -> Setting.count(one, 0))
                            .orElse(Setting.of(3, retries.get())));
        } else if (!facts.serviceMentions(
                step, "setAdviceChain", "AmqpRejectAndDontRequeueException", "setErrorHandler")) {
            consumer.set(
                    Key.ATTEMPTS,
                    drops.map(one -> Setting.of(1, one)),
                    Setting.UNLIMITED,
                    "a message whose listener throws is requeued");
        }
        if (facts.serviceMentions(step, "RepublishMessageRecoverer")) {
            consumer.set(Key.DEAD_LETTER, Setting.at(true, step.place()));
        }
        return consumer;
    }
}
