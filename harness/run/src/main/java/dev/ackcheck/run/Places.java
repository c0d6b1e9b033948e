package dev.ackcheck.run;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.spi.StoreType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/** Points an inconclusive judgement at the line of the target file that is likeliest to need a change. */
public final class Places {
    private Places() {}

    /** Relative to the working folder if it is inside it. */
    public static String shown(Path file) {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) ? here.relativize(file) : file).toString();
    }

    static String of(Target target, String... keys) {
        return shown(target.file())
                + Arrays.stream(keys)
                        .map(target.lines()::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(line -> ":" + line)
                        .orElse("");
    }

    static Judgement explain(Target target, Judgement judgement, String lastOutput) {
        Cause cause = judgement.cause();
        if (cause == null || cause == Cause.PROVISIONAL) {
            return judgement;
        }
        boolean quote = !lastOutput.isEmpty() && cause != Cause.EFFECT_NOT_HOLDABLE;
        String output =
                quote ? "\nThe target's last output:\n" + lastOutput.indent(2).stripTrailing() : "";
        return Judgement.inconclusive(
                        cause, of(target, keysOf(cause, judgement.summary())) + ": " + judgement.summary() + output)
                .counting(judgement.effects());
    }

    private static String[] keysOf(Cause cause, String summary) {
        Stream<String> ofStores = StoreType.installed().keySet().stream()
                .flatMap(store -> Stream.of(".schema", ".listen", ".cdc").map(store::concat));
        Stream<String> named = Stream.concat(
                        ofStores,
                        Stream.of(
                                "broker.listen",
                                "broker.config",
                                "http.listen",
                                "trigger.http",
                                "effects.",
                                "build command",
                                "setup command",
                                "consumes.message.encode",
                                "consumes.message.body"))
                .filter(summary::contains)
                .map(words -> words.split(" |[.]$", 2)[0]);
        Stream<String> usual =
                switch (cause) {
                    case COMMAND_NOT_FOUND, TARGET_CRASHED, NEVER_CONNECTED, BUILD_FAILED, PORT_TAKEN ->
                        Stream.concat(named, Stream.of("run", "java", "processes"));
                    case TRIGGER_FAILED -> Stream.of("trigger");
                    case BROKER_UNAVAILABLE, TAP_FAILED -> Stream.concat(named, Stream.of("broker"));
                    case NEVER_READY -> Stream.of("ready", "consumes", "trigger");
                    case WRONG_QUEUE, NEVER_DELIVERED, NEVER_ACKED, CONTROL_NOT_CLEAN, SEVERAL_GROUPS, MESSAGE_PARKED ->
                        Stream.of("consumes");
                    case EFFECT_NOT_MATCHED,
                            EFFECT_WITHOUT_ID,
                            EFFECT_COUNT_OFF,
                            CONSTANT_KEY,
                            EFFECT_NOT_HOLDABLE,
                            LOSS_UNPROVEN,
                            DUPLICATE_UNPROVEN -> Stream.of("effects");
                    case QUEUE_GUESSED -> Stream.of("consumes.guessed");
                    case TIMED_OUT, NOT_SETTLED -> Stream.of("limits");
                    case FAULT_DID_NOT_LAND,
                            NEEDS_REAL_TIME,
                            PROVISIONAL,
                            TOO_NOISY,
                            SHARED_STATE,
                            INTERRUPTED,
                            TAP_BYPASSED,
                            HARNESS_FAILED -> Stream.of();
                };
        return usual.toArray(String[]::new);
    }
}
