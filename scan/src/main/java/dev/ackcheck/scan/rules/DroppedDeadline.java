package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

final class DroppedDeadline extends Rule {
    private static final String CARRIERS =
            "context context|^(r|req) http request|cancellation token|\\bsignal\\b|deadline|remaining|\\bbudget";

    DroppedDeadline() {
        super(
                "TD-1",
                Oracle.V309,
                "The caller gives up while the call is slow.",
                "Pass the caller's context, token, signal or remaining time on to the call.");
    }

    @Override
    public Stream<Finding> check(Inventory inventory) {
        return inventory
                .steps()
                .flatMap(step -> inventory
                        .effects()
                        .of(step)
                        .filter(call ->
                                call.is(Effect.Medium.HTTP, Effect.Medium.SERVICE) && step.is(Step.Form.LIBRARY))
                        .stream())
                .flatMap(call -> dropped(call).stream());
    }

    private static Optional<Finding> dropped(Effect call) {
        Step step = call.step();
        List<Region> functions = step.regions().stream()
                .takeWhile(region ->
                        !(region.is(Region.Form.ASYNC) && region.node().is(Kind.SPAWN)))
                .filter(region -> region.is(Region.Form.CALL))
                .limit(2)
                .toList();
        List<Value> reaching = Stream.concat(step.arguments().all().stream(), Stream.of(step.receiver()))
                .flatMap(value -> value.lineage(part -> !part.isGiven()).stream())
                .toList();
        for (Region function : functions) {
            Optional<Value> carrier = function.parameters().entrySet().stream()
                    .filter(parameter -> Words.has(parameter.getKey(), CARRIERS))
                    .map(Map.Entry::getValue)
                    .filter(value -> value.present() && !value.isConstant())
                    .findFirst();
            if (carrier.isPresent()) {
                List<Value> passed = Stream.concat(
                                reaching.stream(),
                                step.options().values().stream()
                                        .flatMap(value -> value.lineage(part -> !part.isGiven()).stream()))
                        .toList();
                Optional<Step> fresh = reaching.stream()
                        .flatMap(value -> value.maker().stream())
                        .filter(made -> made.calls("background|todo") && function.has(made))
                        .findFirst();
                boolean lost = fresh.isPresent()
                        ? !passed.contains(carrier.get())
                                || step.argument(0)
                                        .lineage()
                                        .contains(fresh.get().result())
                        : call.is(Effect.Medium.HTTP) && !passed.contains(carrier.get());
                return lost
                        ? Optional.of(Finding.at(
                                        fresh.or(() -> step.argument(0)
                                                        .maker()
                                                        .filter(made -> made.calls("newrequest")))
                                                .orElse(step)
                                                .place(),
                                        call.what() + " does not get the deadline that its function was given.")
                                .and(function.place(), "the function")
                                .about(call))
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
