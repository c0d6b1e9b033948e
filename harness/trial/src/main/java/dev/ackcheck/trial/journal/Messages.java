package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Job;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.scenarios.OddMessages;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Incident;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The messages of one trial: made by the script's thread, recognised from any. */
public final class Messages implements OddMessages {
    // Never valid UTF-8, so even a plain-text body is malformed.
    private static final byte[] JUNK = {(byte) 0xff, (byte) 0xfe};

    private record Made(Role role, String key, int version, ByteBuffer body, AtomicInteger copies) {}

    private final Target target;
    private final Consumes.Message form;
    private final Ids ids;
    private final UnaryOperator<byte[]> encoder;
    private final Map<String, Made> made = new ConcurrentHashMap<>();
    private final Map<ByteBuffer, String> byBody = new ConcurrentHashMap<>();
    private final Map<String, String> byKey = new ConcurrentHashMap<>();
    private final Map<String, String> byAssignedId = new ConcurrentHashMap<>();
    private final List<String> poisons = new CopyOnWriteArrayList<>();
    private volatile @Nullable Incident incident;

    public Messages(Target target, long seed, UnaryOperator<byte[]> encoder) {
        this.target = target;
        form = target.message();
        this.ids = new Ids(form.idFormat(), seed);
        this.encoder = encoder;
    }

    public String wellFormed(Role role) {
        return make(role, form.body(), Map.of(), (id, body) -> body);
    }

    /** Makes the incident's message the subject. */
    public void adopt(Incident given) {
        ByteBuffer body = ISO_8859_1.encode(given.body());
        made.put(
                given.id(),
                new Made(
                        Role.SUBJECT,
                        Objects.requireNonNullElseGet(given.key(), ids::next),
                        1,
                        body,
                        new AtomicInteger()));
        byBody.put(body, given.id());
        incident = given;
    }

    public boolean isIncident(String message) {
        Incident given = incident;
        return given != null && given.id().equals(message);
    }

    @Override
    public String update(String message) {
        String id = ids.next();
        Made earlier = made(message);
        made.put(id, new Made(Role.SUBJECT, earlier.key(), earlier.version() + 1, earlier.body(), new AtomicInteger()));
        return id;
    }

    public boolean hasIncident() {
        return incident != null;
    }

    @Override
    public String declaredPoison(int index) {
        return make(Role.POISON, requireNonNull(target.consumes()).poison().get(index), Map.of(), (id, bytes) -> bytes);
    }

    @Override
    public String slow(Duration work) {
        return make(
                Role.SUBJECT,
                requireNonNull(requireNonNull(target.consumes()).slow()),
                Map.of("slow.ms", Long.toString(work.toMillis())),
                (id, bytes) -> bytes);
    }

    /** Cut just after its id, so that a log line or dead letter that quotes it still names it. */
    @Override
    public String malformed() {
        return make(Role.POISON, form.body(), Map.of(), (id, body) -> {
            int at = new String(body, ISO_8859_1).indexOf(id);
            int cut = at < 0 ? body.length / 2 : at + id.length();
            return ByteBuffer.allocate(cut + JUNK.length)
                    .put(body, 0, cut)
                    .put(JUNK)
                    .array();
        });
    }

    private String make(
            Role role, Template template, Map<String, String> more, BiFunction<String, byte[], byte[]> damage) {
        String id = ids.next();
        String key = ids.next();
        Map<String, String> values = new HashMap<>(values(id, key, 1));
        values.putAll(more);
        byte[] encoded = encoder.apply(template.render(values::get).getBytes(ISO_8859_1));
        ByteBuffer body = ByteBuffer.wrap(damage.apply(id, encoded));
        made.put(id, new Made(role, key, 1, body, new AtomicInteger()));
        byKey.put(key, id);
        // Bodies that are alike name nobody.
        byBody.merge(body, id, (one, other) -> "");
        if (role == Role.POISON) {
            poisons.add(id);
        }
        return id;
    }

    public Role roleOf(String id) {
        return made(id).role();
    }

    public List<String> poisons() {
        return poisons;
    }

    public Outgoing nextCopy(String id, boolean nextLane) {
        Made message = made(id);
        int copy = message.copies().incrementAndGet();
        Map<String, String> headers = new LinkedHashMap<>();
        form.headers().forEach((name, value) -> headers.put(name, render(value, id)));
        Optional<Incident> own =
                Optional.ofNullable(incident).filter(given -> given.id().equals(id));
        own.ifPresent(given -> headers.putAll(given.headers()));
        Map<String, ByteBuffer> fields = new LinkedHashMap<>();
        form.fields()
                .forEach((name, value) -> fields.put(
                        name, value.equals(form.body()) ? message.body() : ISO_8859_1.encode(render(value, id))));
        return new Outgoing(
                new Stamp(id, copy),
                message.body(),
                own.map(Incident::key).orElseGet(() -> form.key() == null ? null : render(form.key(), id)),
                form.id() == null ? null : render(form.id(), id),
                headers,
                nextLane ? copy - 1 : 0,
                fields,
                new Job(form.job().name(), filled(form.job().options(), id)));
    }

    private Map<String, Object> filled(Map<?, ?> options, String id) {
        Map<String, Object> filled = new LinkedHashMap<>();
        options.forEach((name, option) -> filled.put(name.toString(), filledOption(option, id)));
        return filled;
    }

    private Object filledOption(Object option, String id) {
        if (option instanceof Map<?, ?> nested) {
            return filled(nested, id);
        }
        if (option instanceof List<?> items) {
            return items.stream().map(item -> filledOption(item, id)).toList();
        }
        return option instanceof Template text ? render(text, id) : option;
    }

    /** Notes the id that the target gave a message. A target that restarts may give it again, to a later one. */
    public void assign(String assignedId, String id) {
        if (!assignedId.isEmpty()) {
            byAssignedId.put(assignedId, id);
        }
    }

    /** The messages whose assigned ids are whole words of the text. */
    public List<String> assignedIn(String text) {
        return byAssignedId.entrySet().stream()
                .filter(assigned -> Pattern.compile("(?<![\\w.-])" + Pattern.quote(assigned.getKey()) + "(?![\\w.-])")
                        .matcher(text)
                        .find())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Fills the message placeholders; for an unknown message, with nothing. */
    public String render(Template template, String id) {
        Made message = made.get(id);
        return template.render(message == null ? name -> "" : values(id)::get);
    }

    public List<String> namedIn(String text) {
        return Stream.concat(
                        ids.lookalikesIn(text).filter(made::containsKey),
                        Stream.ofNullable(incident)
                                .filter(given -> given.isNamedIn(text))
                                .map(Incident::id))
                .distinct()
                .toList();
    }

    /** Also the first message of each key that the text names, where it names none of that key by id. */
    public List<String> namedOrKeyedIn(String text) {
        List<String> named = namedIn(text);
        Set<String> keys = named.stream().map(id -> made(id).key()).collect(Collectors.toSet());
        Stream<String> ofIncident =
                Stream.ofNullable(incident).map(Incident::id).filter(id -> text.contains(made(id).key()));
        Stream<String> keyed =
                Stream.concat(ids.lookalikesIn(text).flatMap(key -> Stream.ofNullable(byKey.get(key))), ofIncident);
        return Stream.concat(named.stream(), keyed.filter(id -> !keys.contains(made(id).key())))
                .distinct()
                .toList();
    }

    public List<String> namedIn(byte[] body, String envelope) {
        String same = byBody.getOrDefault(ByteBuffer.wrap(body), "");
        return same.isEmpty() ? namedIn(envelope + " " + new String(body, ISO_8859_1)) : List.of(same);
    }

    private Made made(String id) {
        return requireNonNull(made.get(id), id);
    }

    public Map<String, String> values(String id) {
        return values(id, made(id).key(), made(id).version());
    }

    private static Map<String, String> values(String id, String key, int version) {
        return Map.of("id", id, "key", key, "seq", Integer.toString(version));
    }
}
