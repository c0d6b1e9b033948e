package dev.ackcheck.run;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.history.Callee.SpeaksGrpc;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Setups;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.scenarios.Callees;
import dev.ackcheck.scenarios.Layout;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Deadline;
import dev.ackcheck.spec.DueTime;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Stores;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Trigger;
import dev.ackcheck.trial.stores.LiveDatabase;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a passed control into what the scripts may know. */
record Profiles(Target target, Trials trials) {
    Profile of(History control, Baseline baseline) {
        boolean triggered = control.has(Triggered.class);
        boolean bySql = triggered && target.trigger() instanceof Trigger.Sql;
        List<String> rows = judged(baseline, Effect.Rows.class::isInstance);
        Course course = Course.of(control, control.goodMessages().get(0), rows);
        // A row that came by no commit that the tap could tie to its message can be counted, but not held.
        List<String> untied = rows.stream()
                .filter(row -> course.calls().getOrDefault(row, 0) == 0)
                .toList();

        Consumes consumes = target.consumes();
        return new Profile(
                baseline,
                trials.terms().effects(baseline.expected().keySet(), baseline.expected(), untied),
                judged(baseline, Effect::answered).stream()
                        .filter(call -> !untied.contains(call))
                        .toList(),
                trials.terms().limits().after(baseline),
                consumes != null && consumes.identity() == Consumes.Identity.PAYLOAD,
                consumes == null ? 0 : consumes.poison().size(),
                consumes != null && consumes.slow() != null,
                course,
                layout(control, baseline, rows, bySql),
                callees(control, baseline));
    }

    private Callees callees(History control, Baseline baseline) {
        List<String> grpc = control.events(SpeaksGrpc.class)
                .map(SpeaksGrpc::effect)
                .distinct()
                .toList();
        List<String> declaring =
                judged(baseline, effect -> effect instanceof Effect.Http http && http.deadline() != null);
        Deadline deadline = target.deadline();
        return new Callees(
                judged(baseline, Effect.Http.class::isInstance),
                grpc,
                Stream.concat(declaring.stream(), grpc.stream()).distinct().toList(),
                deadline == null
                        ? Callees.Budget.NONE
                        : deadline.absolute() ? Callees.Budget.ABSOLUTE : Callees.Budget.REMAINING,
                target.cancels(),
                target.limits().attempts(),
                target.limits().calls());
    }

    private List<String> judged(Baseline baseline, Predicate<Effect> kind) {
        return target.effectsOf(kind).stream()
                .filter(baseline.expected()::containsKey)
                .toList();
    }

    private Layout layout(History control, Baseline baseline, List<String> rows, boolean bySql) {
        Optional<Stores.Database> database = Optional.ofNullable(target.stores().database());
        Set<String> polled = control.events(Polled.class).map(Polled::table).collect(Collectors.toSet());
        List<String> stored = control.events(
                        Stored.class, control.goodMessages().get(0))
                .map(Stored::table)
                .toList();
        Set<String> effectTables = LiveDatabase.effectTables(target);
        return new Layout(
                control.has(Triggered.class),
                baseline.expected().keySet().stream()
                        .filter(trials.anonymous()::contains)
                        .collect(Collectors.toCollection(TreeSet::new)),
                rows,
                judged(baseline, Effect.Publishes.class::isInstance),
                database.map(Stores.Database::inbox)
                        .map(List::of)
                        .orElse(stored.stream()
                                .filter(table -> !effectTables.contains(table))
                                .toList()),
                database.map(Stores.Database::outbox)
                        .map(table -> List.copyOf(LiveDatabase.bare(List.of(table))))
                        .orElse(stored.stream().filter(polled::contains).toList()),
                database.map(Stores.Database::cdc).map(Stores.Cdc::tables).orElse(List.of()),
                target.effectsOf(Effect::answered).stream()
                        .filter(call -> !baseline.expected().containsKey(call))
                        .toList(),
                Setups.in(control),
                traits(control, bySql));
    }

    private Set<Layout.Trait> traits(History control, boolean bySql) {
        Stores stores = target.stores();
        boolean routed = stores.cdc() != null
                && stores.cdc().config().values().stream().anyMatch(value -> value.contains("outbox.EventRouter"));
        return Stream.of(Layout.Trait.values())
                .filter(trait -> switch (trait) {
                    case GROUP_MEMBER -> control.has(Joined.class);
                    case HANDLER -> new HandlerScope(target).isHandler();
                    case LIVES_ON ->
                        !target.programs().isEmpty()
                                && !(target.trigger() instanceof Trigger.Program && control.has(Triggered.class));
                    case REFUSALS -> BrokerTypes.of(target).injectsErrors();
                    case DUE_TIME -> DueTime.isIn(target.message());
                    case UPDATES -> stores.cdc() != null && !routed;
                    case OUTBOX_ROUTER -> routed;
                    case REDIS -> stores.has("redis");
                    case SCHEMA -> target.message().schemas() != null;
                    case INBOX_EXPIRES ->
                        stores.database() != null && stores.database().inboxTtl() != null;
                    case SQL_TRIGGER -> bySql;
                    case KEYED_TRIGGER ->
                        target.trigger() != null && target.trigger().namesKey();
                    case RELAY_MULTIPLIES ->
                        target.relay()
                                .filter(relay -> target.ownPort() == null || !relay.is(Program.Role.PRODUCER))
                                .isPresent();
                })
                .collect(Collectors.toSet());
    }
}
