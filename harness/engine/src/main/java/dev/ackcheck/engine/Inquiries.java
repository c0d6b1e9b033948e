package dev.ackcheck.engine;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.run.Inquiry;
import dev.ackcheck.spec.Incident;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.ConfigurationParameters;

/** What {@code reproduce} and {@code replay} ask, to and from configuration parameters. */
public final class Inquiries {
    private static final String SCHEDULE = "ackcheck.inquiry.schedule";
    private static final String TIMES = "ackcheck.inquiry.times";
    private static final String MESSAGE = "ackcheck.inquiry.message";
    private static final String SYMPTOM = "ackcheck.inquiry.symptom";
    private static final String BUDGET = "ackcheck.inquiry.budget";

    private Inquiries() {}

    public static Map<String, String> replay(ScheduleFile saved, int times) {
        return Map.of(SCHEDULE, Json.write(saved), TIMES, Integer.toString(times));
    }

    public static Map<String, String> reproduce(
            @Nullable Incident incident, @Nullable Symptom sought, Duration budget) {
        return Map.of(MESSAGE, Json.write(incident), SYMPTOM, Json.write(sought), BUDGET, budget.toString());
    }

    static Inquiry in(ConfigurationParameters parameters) {
        return parameters
                .get(SCHEDULE)
                .<Inquiry>map(saved -> new Inquiry.Replay(
                        Json.read(saved, ScheduleFile.class),
                        parameters.get(TIMES, Integer::parseInt).orElse(1)))
                .orElseGet(() -> new Inquiry.Reproduce(
                        parameters
                                .get(MESSAGE)
                                .map(text -> Json.read(text, Incident.class))
                                .orElse(null),
                        parameters
                                .get(SYMPTOM)
                                .map(text -> Json.read(text, Symptom.class))
                                .orElse(null),
                        parameters.get(BUDGET, Duration::parse).orElse(Duration.ZERO)));
    }
}
