package dev.ackcheck.trial.journal;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The ids that the target itself gave to messages. */
public final class AssignedIds {
    private final Map<String, String> messages = new ConcurrentHashMap<>();

    /** A target that restarts may give an id again, to a later message. */
    public void note(String assignedId, String message) {
        if (!assignedId.isEmpty()) {
            messages.put(assignedId, message);
        }
    }

    /** The messages whose assigned ids are whole words of the text. */
    public List<String> in(String text) {
        return messages.entrySet().stream()
                .filter(assigned -> Pattern.compile("(?<![\\w.-])" + Pattern.quote(assigned.getKey()) + "(?![\\w.-])")
                        .matcher(text)
                        .find())
                .map(Map.Entry::getValue)
                .toList();
    }
}
