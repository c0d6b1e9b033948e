package dev.ackcheck.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.spec.Incident;
import java.util.Base64;

/** An incident's message, to and from the form that a schedule keeps it in. */
final class Incidents {
    private Incidents() {}

    static ScheduleFile.Message saved(Incident incident) {
        return new ScheduleFile.Message(
                incident.id(),
                Base64.getEncoder().encodeToString(incident.body().getBytes(ISO_8859_1)),
                incident.key(),
                incident.headers());
    }

    static Incident opened(ScheduleFile.Message saved) {
        return new Incident(
                saved.id(),
                new String(Base64.getDecoder().decode(saved.bodyBase64()), ISO_8859_1),
                saved.key(),
                saved.headers());
    }
}
