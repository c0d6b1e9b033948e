package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.scenarios.OddMessages;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.DueTime;
import dev.ackcheck.spec.Incident;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The messages of one trial: made by the script's thread, recognised from any. */
public final class Messages implements OddMessages {

    private record Made(Role role, String key, int version, ByteBuffer body, AtomicInteger copies) {}

    private final Target target;
    private final Consumes.Message form;
    private final Ids ids;
    private final Envelopes envelopes;
    private final Map<String, String> firstVersions = new ConcurrentHashMap<>();
    private final Set<String> widened = new HashSet<>();
    private final Bodies bodies;
    private final Map<String, Made> made = new ConcurrentHashMap<>();
    private final Map<ByteBuffer, String> byBody = new ConcurrentHashMap<>();
    private final Map<String, String> byKey = new ConcurrentHashMap<>();
    private final AssignedIds assigned = new AssignedIds();
    private final Deadlines deadlines;
    private final List<String> poisons = new CopyOnWriteArrayList<>();
    private volatile @Nullable Incident incident;

    public Messages(Target target, long seed, Neighbours.Seat seat, UnaryOperator<byte[]> encoder) {
        this.target = target;
        form = target.message();
        ids = new Ids(form.idFormat(), seed, seat);
        deadlines = new Deadlines(target);
        bodies = new Bodies(target, encoder);
        envelopes = new Envelopes(form, deadlines, bodies);
    }

    public String wellFormed(Role role) {
        return make(role, form.body(), Map.of(), bodies::ordinary);
    }

    /** A subject that has this long. */
    public String budgeted(Duration budget) {
        String id = ids.next();
        deadlines.give(id, budget);
        return make(id, Role.SUBJECT, form.body(), Map.of(), bodies::ordinary);
    }

    /** Makes the incident's message the subject. */
    public void adopt(Incident given) {
        ByteBuffer body = ByteBuffer.wrap(bodies.given(given.body()));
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
        return make(Role.POISON, requireNonNull(target.consumes()).poison().get(index), Map.of(), bodies::declared);
    }

    @Override
    public String slow(Duration work) {
        return make(
                Role.SUBJECT,
                requireNonNull(requireNonNull(target.consumes()).slow()),
                Map.of("slow.ms", Long.toString(work.toMillis())),
                bodies::ordinary);
    }

    @Override
    public String malformed(Damage damage) {
        return make(Role.POISON, form.body(), Map.of(), (id, text) -> bodies.damaged(id, text, damage));
    }

    @Override
    public String extended() {
        String id = make(Role.POISON, form.body(), Map.of(), bodies::extended);
        if (!form.isJsonObject()) {
            widened.add(id);
        }
        return id;
    }

    @Override
    public List<String> versions(Role role, int count) {
        String key = ids.next();
        List<String> versions = IntStream.rangeClosed(1, count)
                .mapToObj(version ->
                        make(role, form.body(), Map.of("key", key, "seq", Integer.toString(version)), bodies::ordinary))
                .toList();
        versions.forEach(version -> firstVersions.put(version, versions.get(0)));
        return versions;
    }

    /** Of a message that is one of a key's many versions. */
    public Optional<String> firstVersionOf(String message) {
        return Optional.ofNullable(firstVersions.get(message));
    }

    private String make(
            Role role, Template template, Map<String, String> more, BiFunction<String, String, byte[]> writer) {
        return make(ids.next(), role, template, more, writer);
    }

    private String make(
            String id,
            Role role,
            Template template,
            Map<String, String> more,
            BiFunction<String, String, byte[]> writer) {
        Map<String, String> values = MessageValues.of(id, ids.next(), 1);
        values.putAll(more);
        String key = requireNonNull(values.get("key"));
        ByteBuffer body = ByteBuffer.wrap(writer.apply(id, text(template, values)));
        made.put(
                id,
                new Made(role, key, Integer.parseInt(requireNonNull(values.get("seq"))), body, new AtomicInteger()));
        byKey.putIfAbsent(key, id);
        // Bodies that are alike name nobody.
        byBody.merge(body, id, (one, other) -> "");
        if (role == Role.POISON) {
            poisons.add(id);
        }
        return id;
    }

    private String text(Template template, Map<String, String> values) {
        return template.render(deadlines.forMessage(values)::get);
    }

    public Bodies bodies() {
        return bodies;
    }

    public FillerFactory filler(Duration dueIn) {
        return new FillerFactory(
                ids.filler,
                envelopes,
                DueTime.at(Instant.now().plus(dueIn)),
                values -> new String(bodies.ordinary("", text(form.body(), values)), ISO_8859_1));
    }

    /** -1 for a message that is not filler. */
    public int fillerNumber(String message) {
        return made.containsKey(message) ? -1 : ids.filler.numberOf(message);
    }

    public Role roleOf(String id) {
        return made(id).role();
    }

    public List<String> poisons() {
        return poisons;
    }

    public Outgoing nextCopy(String id, int lane) {
        return outgoing(id, made(id).copies().incrementAndGet(), lane);
    }

    /** To another lane than the last copy. */
    public Outgoing nextCopy(String id) {
        return nextCopy(id, made(id).copies().get());
    }

    public Outgoing asSent(String id) {
        return outgoing(id, 1, 0);
    }

    private Outgoing outgoing(String id, int copy, int lane) {
        return envelopes.wrap(
                new Stamp(id, copy),
                made(id).body(),
                values(id),
                lane,
                isIncident(id) ? incident : null,
                widened.contains(id) ? Map.of(ExtraField.NAME, ExtraField.VALUE) : Map.of());
    }

    public AssignedIds assigned() {
        return assigned;
    }

    /** Fills the message placeholders; for an unknown message, with nothing. */
    public String render(Template template, String id) {
        return template.render(known(id) ? deadlines.forTrigger(values(id))::get : name -> "");
    }

    public List<String> namedIn(String text) {
        return named(ids.heardIn(text), text);
    }

    /** A file may rightly hold other trials' ids too, as a log does. */
    public List<String> namedInFile(String text) {
        return named(ids.lookalikesIn(text), text);
    }

    private List<String> named(Stream<String> lookalikes, String text) {
        List<String> own = lookalikes.filter(this::known).toList();
        return Stream.concat(
                        own.stream(),
                        Stream.ofNullable(incident)
                                .filter(given -> (own.isEmpty() || given.isDistinct()) && given.isNamedIn(text))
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
        Stream<String> keyed = Stream.concat(
                ids.lookalikesIn(text)
                        .flatMap(key -> Optional.ofNullable(byKey.get(key)).or(() -> ids.filler.withKey(key)).stream()),
                ofIncident);
        return Stream.concat(named.stream(), keyed.filter(id -> !keys.contains(made(id).key())))
                .distinct()
                .toList();
    }

    public List<String> namedIn(byte[] body, String envelope) {
        String same = byBody.getOrDefault(ByteBuffer.wrap(body), "");
        return same.isEmpty() ? namedIn(envelope + " " + bodies.readable(new String(body, ISO_8859_1))) : List.of(same);
    }

    private boolean known(String id) {
        return made.containsKey(id) || fillerNumber(id) >= 0;
    }

    private Made made(String id) {
        int number = fillerNumber(id);
        return number < 0
                ? requireNonNull(made.get(id), id)
                : new Made(Role.GOOD, ids.filler.key(number), 1, ByteBuffer.allocate(0), new AtomicInteger());
    }

    public Map<String, String> values(String id) {
        return MessageValues.of(id, made(id).key(), made(id).version());
    }
}
