package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Words;
import java.util.stream.Stream;

final class AbandonedWork extends Rule {
    AbandonedWork() {
        super(
                "TD-1",
                Oracle.V309,
                "The call is slower than the timer.",
                "Abort the call when the time is up, with a signal, a token or the client's own timeout.");
    }

    @Override
    public Stream<Finding> check(Inventory inventory) {
        return inventory.facts().traces().stream()
                .flatMap(trace -> trace.regions().stream())
                .flatMap(work -> work.racedBy().stream().flatMap(race -> inventory.effects().in(Span.of(work)).stream()
                        .filter(call -> call.isRemote()
                                && !call.step().options().has("signal|.*timeout.*|canceltoken")
                                && isTimed(race))
                        .filter(call -> call.step().arguments().all().stream()
                                .flatMap(value -> value.nearest(12).stream())
                                .noneMatch(value -> Words.has(
                                        value.path(),
                                        "(?i)cancell?ation|\\.token|signal|with(timeout|cancel|deadline)")))
                        .limit(1)
                        .map(call -> Finding.at(
                                        RacedSend.callerOf(race, call.step()),
                                        "The timeout ends the wait, and " + call.what() + " goes on.")
                                .and(race.place(), "the timer")
                                .about(call))));
    }

    private static boolean isTimed(Step race) {
        return race.calls("get|result")
                ? race.receiver().calls().stream().noneMatch(call -> call.calls("cancel"))
                : race.calls("ortimeout|after") || Words.has(race.node().words(), "time|delay|sleep|deadline|expire");
    }
}
