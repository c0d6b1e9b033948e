package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import java.util.ArrayList;
import java.util.List;

/** Who waits for work that runs on the side. */
final class Promises {
    private Promises() {}

    static Value join(Value value, Trace trace) {
        promisedBy(value).forEach(work -> joinNow(work, trace));
        return value;
    }

    /** For a wait that names no one thing, as a wait group's. */
    static void joinSince(int from, Trace trace) {
        for (int i = trace.regions.size() - 1; i >= 0 && trace.regions.get(i).to >= from; i--) {
            Region work = trace.regions.get(i);
            if (work.from >= from && work.to != Integer.MAX_VALUE) {
                joinNow(work, trace);
            }
        }
    }

    static void raceSince(int from, Step timer) {
        timer.trace().regions.stream()
                .filter(work -> work.from >= from && work.node.is(Kind.SPAWN))
                .forEach(work -> work.racedBy = timer);
    }

    static List<Region> promisedBy(Value value) {
        List<Region> all = new ArrayList<>();
        if (value.isConstant() && value.work == null) {
            return all;
        }
        // What is behind work that has ended has ended too.
        for (Value part :
                value.lineage(one -> !one.given && (one.work == null || one.work.joinedAt == Integer.MAX_VALUE))) {
            if (part.work != null && part.work.is(Region.Form.ASYNC)) {
                all.add(part.work);
            }
        }
        return all;
    }

    private static void joinNow(Region work, Trace trace) {
        if (work.trace == trace) {
            work.joinedAt = Math.min(work.joinedAt, trace.steps.size());
        }
    }

    /** The same value, as the promise of some work. */
    static Value of(Value result, Region work) {
        Value promise = result.isSubstantial() || result.maker != null ? result : result.loose();
        if (promise.work != null && promise.work.is(Region.Form.ASYNC)) {
            joinNow(promise.work, work.trace);
        }
        promise.work = work;
        return promise;
    }
}
