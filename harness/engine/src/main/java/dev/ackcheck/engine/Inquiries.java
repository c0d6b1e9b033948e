package dev.ackcheck.engine;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.schedule.Mishap;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.run.Inquiry;
import dev.ackcheck.spec.Incident;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.ConfigurationParameters;

/** What {@code reproduce}, {@code explore} and {@code replay} ask, to and from configuration parameters. */
public final class Inquiries {
    private static final String SCHEDULE = "ackcheck.inquiry.schedule";
    private static final String TIMES = "ackcheck.inquiry.times";
    private static final String MESSAGE = "ackcheck.inquiry.message";
    private static final String SYMPTOM = "ackcheck.inquiry.symptom";
    private static final String WITHOUT = "ackcheck.inquiry.without";
    private static final String EXPLORE = "ackcheck.inquiry.explore";
    private static final String BUDGET = "ackcheck.inquiry.budget";

    private Inquiries() {}

    public static Map<String, String> replay(ScheduleFile saved, int times) {
        return Map.of(SCHEDULE, Json.write(saved), TIMES, Integer.toString(times));
    }

    public static Map<String, String> reproduce(
            @Nullable Incident incident, @Nullable Symptom sought, Duration budget, Set<Mishap> without) {
        return Map.of(
                MESSAGE,
                Json.write(incident),
                SYMPTOM,
                Json.write(sought),
                BUDGET,
                budget.toString(),
                WITHOUT,
                Json.write(without));
    }

    public static Map<String, String> explore(Duration budget) {
        return Map.of(EXPLORE, budget.toString());
    }

    static Inquiry in(ConfigurationParameters parameters) {
        return parameters
                .get(SCHEDULE)
                .<Inquiry>map(saved -> new Inquiry.Replay(
                        Json.read(saved, ScheduleFile.class),
                        parameters.get(TIMES, Integer::parseInt).orElse(1)))
                .or(() -> parameters.get(EXPLORE, Duration::parse).map(Inquiry.Explore::new))
                .orElseGet(() -> new Inquiry.Reproduce(
                        parameters
                                .get(MESSAGE)
                                .map(text -> Json.read(text, Incident.class))
                                .orElse(null),
                        parameters
                                .get(SYMPTOM)
                                .map(text -> Json.read(text, Symptom.class))
                                .orElse(null),
                        parameters.get(BUDGET, Duration::parse).orElse(Duration.ZERO),
                        Set.of(Json.read(parameters.get(WITHOUT).orElse("[]"), Mishap[].class))));
    }
}
