package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Retry;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.inventory.Work;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;
import java.util.OptionalDouble;

final class OverBudget extends RetryRule {
    private record Budget(double millis, Location place) {}

    OverBudget() {
        super(
                "TD-2",
                Oracle.V309,
                "Each attempt runs to its timeout.",
                "Share one deadline among the attempts, and give each only what is left of it.");
    }

    @Override
    Optional<Finding> check(Retry retry, Inventory inventory) {
        double attempts = retry.get(Key.ATTEMPTS).number();
        return retry.remoteCall()
                .filter(call -> !retry.redelivers() && call.timeout().isPresent() && Double.isFinite(attempts))
                .flatMap(call -> {
                    double longest = attempts * call.timeout().orElseThrow();
                    return budgetOf(retry, call.step(), inventory)
                            .filter(budget -> longest > budget.millis())
                            .map(budget -> Finding.at(
                                            retry.place(),
                                            (long) attempts + " attempts of "
                                                    + Work.inWords(
                                                            call.timeout().orElseThrow()) + " each pass the caller's "
                                                    + Work.inWords(budget.millis()) + ".")
                                    .and(budget.place(), "the caller's budget")
                                    .resting(retry.get(Key.ATTEMPTS)));
                });
    }

    /** A timer around the retries, or else the time that the service gives a request. */
    private static Optional<Budget> budgetOf(Retry retry, Step call, Inventory inventory) {
        Span body = retry.body();
        Optional<Budget> around = body.trace().steps().stream()
                .filter(step -> !body.has(step)
                        && !step.is(Step.Form.JUMP)
                        && Words.is(
                                step.word(), "with(timeout|deadline)|waitfor|timeout|ortimeout|race|get|cancelafter"))
                .filter(step -> (step.calls("race|ortimeout") || step.is(Step.Form.OWN) || step.calls("waitfor"))
                        ? step.index() > call.index() || step.inside().contains(call)
                        : step.language() == Language.GO
                                || step.inside().contains(call)
                                || (step.language() == Language.PYTHON && step.calls("timeout")))
                .flatMap(step -> lengthOf(step).stream())
                .findFirst();
        return around.or(() -> call.regions().stream()
                        .flatMap(region -> region.owners().stream())
                        .flatMap(owner -> owner.options().find("(soft)?timelimit|handlemessagetimeout").stream()
                                .flatMap(limit -> budget(Work.millisOf(limit.value(), owner), limit.place()).stream()))
                        .findFirst())
                .or(() -> declared(call, inventory))
                .or(() -> inventory
                        .facts()
                        .config()
                        .match(
                                call.file(),
                                ".*((gateway|request|ingress|proxyread|handler|server)timeout|budget|deadline)(ms|millis|seconds|s)?|.*timelimiter.*timeoutduration|functions.*timeout|providertimeout")
                        .flatMap(entry -> budget(
                                Value.constant(entry.value(), entry.place())
                                        .millis(
                                                Words.has(entry.plainKey(), "(ms|millis)$")
                                                                || entry.value().length() > 3
                                                        ? 1
                                                        : 1000),
                                entry.place())));
    }

    /** A constant of the service's that says what the caller allows. */
    private static Optional<Budget> declared(Step call, Inventory inventory) {
        return inventory
                .facts()
                .constant(
                        call,
                        "(?!.*(retry|attempt)).*(budget|deadline|(gateway|caller|handler|overall|total|write|server)timeout)(ms|millis|seconds|secs|s)?")
                .flatMap(limit -> budget(
                        limit.value()
                                .millis(
                                        Words.has(limit.name(), "(seconds|secs|[^mi]s)$")
                                                        || limit.value()
                                                                        .number()
                                                                        .orElse(0)
                                                                < 200
                                                ? 1000
                                                : 1),
                        limit.place()));
    }

    private static Optional<Budget> lengthOf(Step timer) {
        return timer.calls("race")
                ? timer.trace().between(Math.max(0, timer.index() - 6), timer.index()).stream()
                        .flatMap(
                                step -> Work.pauseOf(step)
                                        .flatMap(length -> budget(Work.millisOf(length, step), timer.place()))
                                        .stream())
                        .reduce((first, last) -> last)
                : budget(Work.limitOf(timer), timer.place());
    }

    private static Optional<Budget> budget(OptionalDouble millis, Location place) {
        return millis.stream().mapToObj(length -> new Budget(length, place)).findFirst();
    }
}
