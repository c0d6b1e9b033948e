package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;
import java.util.OptionalDouble;

/** How long steps can take. */
public final class Work {
    private Work() {}

    /** The length of a sleep. */
    public static Optional<Value> pauseOf(Step step) {
        if (step.calls("settimeout") && !step.argument(0).function().present()) {
            return Optional.of(
                    step.argument(1).number().isPresent()
                                    || (!step.argument(0).number().isPresent()
                                            && step.argument(1).present())
                            ? step.argument(1)
                            : step.argument(0));
        }
        boolean sleeps = ((step.calls("sleep|delay") && !step.on("\\w\\.delay$"))
                || step.on("task\\.delay$")
                || (step.calls("after|newtimer") && step.on("time\\.")));
        return sleeps && step.argument(0).present() ? Optional.of(step.argument(0)) : Optional.empty();
    }

    public static OptionalDouble millisOf(Value length, Step step) {
        OptionalDouble named = Words.group(step.node().spelled(), "TimeUnit\\.(SECONDS|MINUTES)").stream()
                .mapToDouble(unit -> unit.equals("SECONDS") ? 1000 : 60_000)
                .findFirst();
        return length.millis(
                named.orElse(step.language() == Language.PYTHON || step.language() == Language.RUBY ? 1000 : 1));
    }

    /** The time that a call such as {@code withTimeout} is given. */
    public static OptionalDouble limitOf(Step timer) {
        return timer.arguments().all().stream()
                .flatMapToDouble(length -> millisOf(length, timer).stream())
                .reduce((first, last) -> last);
    }

    /** How often a counting loop goes round at most, or one where that cannot be read. */
    public static double turnsOf(Region loop) {
        boolean counts = !loop.source().present()
                || loop.source().maker().filter(made -> made.calls("range")).isPresent()
                || loop.source().number().isPresent();
        double turns = counts ? RetryLoops.attempts(loop).number() : 1;
        return Double.isFinite(turns) && turns > 1 ? turns : 1;
    }

    public static String inWords(double millis) {
        return millis >= 120_000
                ? Math.round(millis / 60_000) + " min"
                : millis >= 1000 ? Math.round(millis / 1000) + " s" : Math.round(millis) + " ms";
    }
}
