package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.scenarios.simulation.Step.Result;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The words in which models are written. Each outward step has its delay slot. */
final class Steps {
    static final String CHARGE = "charge";
    static final Step NOTHING = (job, next) -> next.accept(Result.OK);
    static final Step FAIL = (job, next) -> next.accept(Result.ERROR);
    static final Step ACK = after(Slot.ACK, job -> job.world().broker.ack(job));
    static final Step REQUEUE = after(Slot.ACK, job -> job.world().broker.requeue(job));
    static final Step DEAD_LETTER = deadLetter(Map.of("error", "the call failed", "attempts", "1"));

    /** How long to wait before this retry, counted from 1; or a negative number, to give up. */
    interface Backoff {
        long millis(Job job, int retry, Result failure);
    }

    private Steps() {}

    /** Ends at the first that fails. */
    static Step inTurn(Step... steps) {
        return Stream.of(steps)
                .reduce(
                        NOTHING,
                        (first, second) -> (job, next) -> first.run(job, result -> {
                            if (result.ok()) {
                                second.run(job, next);
                            } else {
                                next.accept(result);
                            }
                        }));
    }

    static Step when(Predicate<Job> condition, Step then, Step otherwise) {
        return (job, next) -> (condition.test(job) ? then : otherwise).run(job, next);
    }

    /** Begins the steps, and goes on without waiting for them. */
    static Step inBackground(Step... steps) {
        Step all = inTurn(steps);
        return doing(job -> job.instance().work(new Job(job.instance(), job.message(), null), all));
    }

    static Step pause(Slot slot) {
        return (job, next) -> job.instance().after(1 + job.delay(slot), () -> next.accept(Result.OK));
    }

    static Step doing(Consumer<Job> action) {
        return (job, next) -> {
            action.accept(job);
            next.accept(Result.OK);
        };
    }

    private static Step after(Slot slot, Consumer<Job> action) {
        return inTurn(pause(slot), doing(action));
    }

    static Step deadLetter(Map<String, String> fields) {
        return after(Slot.ACK, job -> job.world().broker.deadLetter(job, fields));
    }

    static Step answer(Reply reply) {
        return after(Slot.ANSWER, job -> job.world().answerTrigger(job.message(), reply));
    }

    static Step effect(Step attempts) {
        return inTurn(pause(Slot.BEFORE_EFFECT), attempts, pause(Slot.AFTER_EFFECT));
    }

    static Step call(String effect) {
        return effect(request(effect));
    }

    static Step request(String effect) {
        return (job, next) -> job.world().sinks.call(new Request(job, effect, next));
    }

    static Step request(String effect, ToLongFunction<Job> timeout) {
        return (job, next) -> {
            Request request = new Request(job, effect, next);
            job.instance().after(timeout.applyAsLong(job), request::hangUp);
            job.world().sinks.call(request);
        };
    }

    static Step timedRequest(String effect) {
        return request(effect, job -> 500 + job.delay(Slot.TIMEOUT));
    }

    static Step retrying(Step attempt, Backoff backoff) {
        return retrying(attempt, backoff, 1);
    }

    private static Step retrying(Step attempt, Backoff backoff, int retry) {
        return (job, next) -> attempt.run(job, result -> {
            long wait = result.ok() ? -1 : backoff.millis(job, retry, result);
            if (wait < 0) {
                next.accept(result);
            } else {
                job.instance()
                        .after(wait, () -> retrying(attempt, backoff, retry + 1).run(job, next));
            }
        });
    }

    /** This many attempts in all, and none after a permanent error. */
    static Backoff upTo(int attempts) {
        return (job, retry, failure) -> retry >= attempts || failure.permanent() ? -1 : 10 + job.delay(Slot.BACKOFF);
    }

    static Step publish(String effect) {
        return effect((job, next) -> job.world().sinks.publish(new Request(job, effect, next)));
    }

    /** Commits the effect's row, and with it one in each of these tables. */
    static Step commit(String effect, String... tables) {
        return effect((job, next) -> job.world().store.commit(new Request(job, effect, next), List.of(tables)));
    }

    static Step insert(String table) {
        return write("commit-" + table, request -> request.job.world().store.insert(request, table));
    }

    static Step tickOff(String table) {
        return write("commit-" + table, request -> request.job.world().store.tickOff(request, table));
    }

    /** Fails if the message has a key that has not yet expired. */
    static Step claimKey(ToLongFunction<Job> life) {
        return write("set-key", request -> request.job.world().store.claimKey(request, life.applyAsLong(request.job)));
    }

    private static Step write(String name, Consumer<Request> write) {
        return inTurn(pause(Slot.WRITE), (job, next) -> write.accept(new Request(job, name, next)));
    }

    static Predicate<Job> isIn(String table) {
        return job -> job.world().store.has(table, job.message());
    }

    /** Takes the step for each row that is not ticked off, oldest first, until it fails. */
    static Step sweep(String table, Step each) {
        return (round, next) -> inTurn(round.world().store.poll(round.instance(), table).stream()
                        .<Step>map(row -> (job, then) -> each.run(new Job(job.instance(), row, null), then))
                        .toArray(Step[]::new))
                .run(round, next);
    }
}
