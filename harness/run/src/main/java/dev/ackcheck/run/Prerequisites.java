package dev.ackcheck.run;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scenarios.Layout;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Stores;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Trigger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Picks the control that an oracle rests on, or says what the target file lacks for it. Saying so starts nothing. */
record Prerequisites(Target target, Controls controls) {
    List<Controls.Outcome> of(Oracle oracle) {
        Optional<String> missing = BrokerTypes.of(target).lacks(oracle);
        if (missing.isPresent()) {
            return List.of(lacks(missing.get()));
        }
        boolean bothSides = (oracle == Oracle.DURABILITY || oracle == Oracle.V298)
                && target.consumes() != null
                && target.trigger() != null
                && !target.outputs().isEmpty();
        Optional<String> loops = new HandlerScope(target).excludes(oracle);
        if (loops.isPresent()) {
            return bothSides ? List.of(lacks(loops.get()), producer()) : List.of(lacks(loops.get()));
        }
        return bothSides ? List.of(consumer(), producer()) : List.of(only(oracle));
    }

    private Controls.Outcome only(Oracle oracle) {
        Stores stores = target.stores();
        return switch (oracle) {
            case V297 -> producer();
            case V300 ->
                target.effectsOf(Effect.Rows.class::isInstance).isEmpty()
                                || target.outputs().isEmpty()
                        ? lacks("The target does not have both an sql or state effect and a publishes effect.")
                        : writer(layout -> !layout.rows().isEmpty()
                                        && !layout.events().isEmpty())
                                .only(controls.writes());
            case V301 ->
                stores.database() == null || target.outputs().isEmpty()
                        ? lacks("The target does not have both a database and a publishes effect.")
                        : writer(layout -> !layout.events().isEmpty()).only(events());
            case V302 -> stores.cdc() == null ? lacks("The target has no postgres.cdc.") : controls.asProjection();
            case V303 ->
                stores.database() == null && !stores.has("redis")
                        ? lacks("The target has neither a database nor redis.")
                        : consumer();
            case V294 ->
                target.consumes() != null && !target.consumes().ordered()
                        ? lacks("The target promises no order. If it does, set consumes.ordered.")
                        : consumer();
            case V304, V305, V306 ->
                target.effectsOf(Effect::answered).isEmpty()
                        ? lacks("No effect is a call, a mail or a commit.")
                        : worker();
            case V307, V308 -> writing();
            case V309 -> deadline();
            case V298, DURABILITY -> target.consumes() == null ? producer() : consumer();
            case SCHEMA ->
                target.message().isJsonObject() || !target.message().fields().isEmpty()
                        ? consumer()
                        : lacks("The message is not a JSON object, so no field can be added to it.");
            case V291, V292, V293, V295, V296, V299, DEAD_LETTER, RESUME, SHUTDOWN -> consumer();
        };
    }

    private Controls.Outcome caller() {
        return target.effectsOf(Effect.Http.class::isInstance).isEmpty()
                ? lacks("The target has no http effect.")
                : worker();
    }

    private Controls.Outcome worker() {
        return target.consumes() == null ? controls.asService() : consumer();
    }

    /** A read that is repeated does no harm. */
    private Controls.Outcome writing() {
        Predicate<Effect> writes = effect -> !(effect instanceof Effect.Http http
                && Set.of("GET", "HEAD").contains(http.request().method()));
        return target.effectsOf(writes.and(Effect::answered)).isEmpty()
                ? lacks("No effect that writes can be made to fail.")
                : worker().only(target.effectsOf(writes));
    }

    private Controls.Outcome deadline() {
        if (target.deadline() != null || target.cancels()) {
            return caller();
        }
        String key = target.consumes() == null ? "trigger.deadline" : "consumes.deadline";
        return target.effectsOf(effect -> effect instanceof Effect.Http http && http.deadline() != null)
                        .isEmpty()
                ? lacks("The target is given no deadline. If it should keep one, set " + key + ".")
                : Controls.Outcome.of(
                        Judgement.blocked("Add " + key + ", so that the target has a budget to pass on."));
    }

    private Controls.Outcome consumer() {
        if (target.consumes() == null) {
            return lacks("The target consumes nothing.");
        }
        return target.stores().cdc() != null && !target.lines().containsKey("consumes.message")
                ? Controls.Outcome.of(Judgement.blocked("Give consumes.message a record as Debezium would send it."))
                : controls.asConsumer();
    }

    private Controls.Outcome producer() {
        boolean publishes = !target.outputs().isEmpty();
        if (target.trigger() instanceof Trigger.Sql
                && (!publishes || target.stores().cdc() != null)) {
            return lacks("The trigger only writes a row.");
        }
        if (target.trigger() == null) {
            return publishes
                    ? Controls.Outcome.of(Judgement.blocked("Add a trigger that makes the target publish."))
                    : lacks("The target has no trigger and no publishes effect.");
        }
        Controls.Outcome control = publishes ? controls.asProducer().only(events()) : null;
        return control == null
                        || (control.profile() != null
                                && control.profile().effects().isEmpty())
                ? Controls.Outcome.of(
                        Judgement.blocked("Add a publishes effect that names where the trigger's message goes."))
                : control;
    }

    /** The trigger's side of a target, unless only its consumer has what the oracle is about. */
    private Controls.Outcome writer(Predicate<Layout> fits) {
        if (target.trigger() == null || target.stores().cdc() != null) {
            return consumer();
        }
        Controls.Outcome triggered = controls.asProducer();
        return triggered.profile() == null
                        || target.consumes() == null
                        || fits.test(triggered.profile().layout())
                ? triggered
                : consumer();
    }

    private List<String> events() {
        return target.effectsOf(Effect.Publishes.class::isInstance);
    }

    private static Controls.Outcome lacks(String what) {
        return Controls.Outcome.of(Judgement.notApplicable(what));
    }
}
