package dev.ackcheck.init;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Callee.KeyOffered;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Storage;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the wire has shown so far, over all the runs of one program. */
final class Observations {
    private static final Pattern MISSING = Pattern.compile(
            "no (queue|exchange) '([^']+)'|No such key '([^']+)' or consumer group '([^']+)'|^(?:GetQueueUrl|GetQueueAttributes|ReceiveMessage) ([\\w.-]+):|no topic (\\S+)");
    private static final Pattern ASIDE = Pattern.compile(
            "(?i)amq\\.(gen-|rabbitmq\\.reply-to).*|.*(pidbox|celeryev|retry).*|.*-(changelog|repartition)|the stream .*");
    private static final Pattern WORDS_BEFORE = Pattern.compile("(?<!\\S)[A-Za-z][A-Za-z :=#-]{2,60}$");

    String queue;
    boolean queueSeen;

    @Nullable
    String group;

    boolean groupMissing;

    @Nullable
    String line;

    final Set<String> missing = new LinkedHashSet<>();
    /** Those that it binds to, and leaves to another service to declare. */
    final Set<String> exchanges = new LinkedHashSet<>();
    /** Each request, with the header that carried an idempotency key or else an empty text. */
    final Map<String, String> calls = new LinkedHashMap<>();

    /** The requests that were seen to carry the message's id. */
    private final Set<String> naming = new HashSet<>();

    final Set<String> outputs = new LinkedHashSet<>();
    /** Each with the keys of an effect that counts its rows. */
    final Map<String, Map<String, String>> tables = new LinkedHashMap<>();

    final Transport transport = new Transport();
    boolean mailed;
    boolean insistsOnSettings;

    /** All that it was seen to read. */
    final Set<String> queues = new LinkedHashSet<>();

    boolean connected;

    private final boolean chosen;

    /** A queue that the user has chosen stays, whatever the wire shows. A producer's is an empty text. */
    Observations(String queue, boolean chosen) {
        this.queue = queue;
        this.chosen = chosen;
    }

    /** Returns whether another run, with what this one taught, may get further. */
    boolean learn(History history) {
        List<Object> before = headway();
        int knownCalls = calls.size();
        connected |= history.has(Connected.class);
        learnQueue(history);
        List<String> requests = history.events(Called.class)
                .filter(call -> !call.stubbed())
                .map(Called::request)
                .toList();
        if (history.goodMessages().isEmpty()) {
            requests.forEach(request -> calls.putIfAbsent(Draft.literal(request), ""));
        }
        for (String message : history.goodMessages()) {
            requests.forEach(request -> calls.putIfAbsent(pattern(request, message), ""));
            history.events(Called.class)
                    .filter(call -> call.messages().contains(message))
                    .forEach(call -> naming.add(pattern(call.request(), message)));
            history.events(KeyOffered.class).forEach(key -> calls.put(pattern(key.request(), message), key.header()));
            // A call that the file lacked has failed, so what was published may only tell of that.
            if (!history.has(Rejected.class, message) && calls.size() == knownCalls) {
                learnOutputs(history, message);
            }
            learnHandling(history, message);
        }
        return !before.equals(headway());
    }

    private List<Object> headway() {
        return List.of(
                queue,
                queue.isEmpty() ? outputs.size() : 0,
                missing.size(),
                exchanges.size(),
                calls.size(),
                groupMissing);
    }

    private void learnOutputs(History history, String message) {
        history.events(Published.class, message)
                .map(Published::destination)
                .filter(name ->
                        !name.equals(queue) && !ASIDE.matcher(name).matches() && !Topology.namesDeadLetters(name))
                .forEach(outputs::add);
    }

    private void learnHandling(History history, String message) {
        history.events(Acked.class, message)
                .flatMap(ack -> Stream.ofNullable(ack.group()))
                .findFirst()
                .ifPresent(name -> group = name);
        history.events(Logged.class, message)
                .filter(logged -> logged.line().contains(message))
                .reduce((earlier, later) -> later)
                .ifPresent(logged -> line = wordsBefore(logged.line(), message));
        history.events(Storage.Countable.class)
                // A row in a log is written even where the work was refused.
                .filter(rows -> rows.table().matches("(?!(.*[_-]|audit)?logs?$)[a-z_][\\w-]*"))
                .forEach(rows -> tables.put(rows.table(), rows.keys()));
        mailed |= history.events(EffectApplied.class, message)
                .anyMatch(applied -> applied.effect().equals(Draft.MAIL));
    }

    private void learnQueue(History history) {
        List<String> read = history.events(Subscribed.class)
                .map(Subscribed::destination)
                .filter(name -> !ASIDE.matcher(name).matches())
                .sorted(Comparator.comparing(Topology::namesDeadLetters))
                // A filter of subjects may have wildcards, and a message's subject cannot.
                .map(name -> name.split(", ", 2)[0].replaceAll("(?<=^|\\.)[*>](?=\\.|$)", "any"))
                .toList();
        queues.addAll(read);
        queueSeen = read.contains(queue);
        if (!queueSeen && !read.isEmpty() && !chosen) {
            queue = read.get(0);
        }
        history.events(Refused.class)
                .map(refused -> MISSING.matcher(refused.reason()))
                .filter(Matcher::find)
                .forEach(refusal -> learnMissing(refusal, read.isEmpty()));
    }

    private void learnMissing(Matcher refusal, boolean readsNothing) {
        if ("exchange".equals(refusal.group(1))) {
            exchanges.add(refusal.group(2));
        } else {
            String name = Stream.of(2, 3, 5, 6)
                    .map(refusal::group)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
            missing.add(name);
            queue = chosen || !readsNothing ? queue : name;
        }
        if (refusal.group(4) != null) {
            group = refusal.group(4);
            groupMissing = true;
        }
    }

    /** A segment that is a long number or a random token would never come again. */
    private static String pattern(String request, String message) {
        return Draft.literal(request).replace(message, "${id}").replaceAll("(?<=/)(?=[^/]*\\d)[\\w-]{6,}(?=/|$)", "*");
    }

    private static String wordsBefore(String line, String message) {
        Matcher words =
                WORDS_BEFORE.matcher(line.substring(0, line.indexOf(message)).replaceFirst("[{\"'].*", ""));
        return (words.find() ? words.group().strip() + "*" : "") + "${id}";
    }

    /** Whether anything was seen that is work, and not a lookup or a line of output. */
    boolean hasEffect() {
        return mailed
                || !outputs.isEmpty()
                || !tables.isEmpty()
                || calls.keySet().stream().anyMatch(this::isWork);
    }

    /** A call that says nothing of the message, beside one that does, only prepares the way, as a login does. */
    boolean isWork(String request) {
        return DraftEffects.writes(request)
                && (naming.contains(request) || naming.stream().noneMatch(DraftEffects::writes));
    }
}
