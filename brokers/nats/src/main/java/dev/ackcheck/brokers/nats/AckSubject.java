package dev.ackcheck.brokers.nats;

import java.util.List;
import java.util.Optional;

/** The reply subject of a JetStream delivery, which says whose it is. */
record AckSubject(String text, String stream, String consumer, long sequence) {
    private static final int SHORT_FORM = 9;

    static Optional<AckSubject> parse(String subject) {
        if (!subject.startsWith("$JS.ACK.")) {
            return Optional.empty();
        }
        List<String> tokens = Subjects.tokens(subject);
        // The long form has a domain and an account hash first.
        int stream = tokens.size() == SHORT_FORM ? 2 : 4;
        return Optional.of(new AckSubject(
                subject, tokens.get(stream), tokens.get(stream + 1), Long.parseLong(tokens.get(stream + 3))));
    }
}
