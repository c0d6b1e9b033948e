package dev.ackcheck.brokers.nats;

import java.util.List;

/** What the names of subjects mean. */
final class Subjects {
    private Subjects() {}

    static List<String> tokens(String subject) {
        return List.of(subject.split("\\.", -1));
    }

    static boolean matches(String filter, String subject) {
        List<String> wanted = tokens(filter);
        List<String> given = tokens(subject);
        for (int i = 0; i < Math.min(wanted.size(), given.size()); i++) {
            if (wanted.get(i).equals(">")) {
                return true;
            }
            if (!wanted.get(i).equals("*") && !wanted.get(i).equals(given.get(i))) {
                return false;
            }
        }
        return wanted.size() == given.size();
    }

    /** The server's API, and the key-value and object stores built on it. */
    static boolean internal(String subject) {
        return subject.startsWith("$");
    }
}
