package dev.ackcheck.oracles.history;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Everything that happened in one trial, in order. */
public record History(Terms terms, List<Entry<?>> entries) {
    public <E extends Event> Stream<Entry<E>> entries(Class<E> type) {
        return entries.stream()
                .filter(entry -> type.isInstance(entry.event()))
                .map(entry -> new Entry<>(entry.seq(), entry.millis(), type.cast(entry.event())));
    }

    public <E extends Event> Stream<E> events(Class<E> type) {
        return entries.stream().map(Entry::event).filter(type::isInstance).map(type::cast);
    }

    public <E extends Event.AboutMessage> Stream<E> events(Class<E> type, String message) {
        return events(type).filter(event -> event.message().equals(message));
    }

    public <E extends Event.AboutMessage> Stream<Entry<E>> entries(Class<E> type, String message) {
        return entries(type).filter(entry -> entry.event().message().equals(message));
    }

    public LongStream millisOf(Class<? extends Event.AboutMessage> type, String message) {
        return entries(type, message).mapToLong(Entry::millis);
    }

    public <E extends Event> Optional<E> first(Class<E> type) {
        return events(type).findFirst();
    }

    public boolean has(Class<? extends Event> type) {
        return first(type).isPresent();
    }

    public boolean has(Class<? extends Event.AboutMessage> type, String message) {
        return events(type, message).findAny().isPresent();
    }

    /** The messages sent, or triggered, in any of these roles, in order and once each. */
    public List<String> sentAs(Role... roles) {
        Set<Role> wanted = Set.of(roles);
        return events(Event.Origin.class)
                .filter(origin -> wanted.contains(origin.role()))
                .map(Event.Origin::message)
                .distinct()
                .toList();
    }

    public boolean foundIn(String message, Event.Place place) {
        return events(Event.Found.class, message).anyMatch(found -> found.place() == place);
    }

    /** The most deliveries of the message from any one destination. */
    public long mostDeliveries(String message) {
        return events(Event.Delivered.class, message)
                .collect(Collectors.groupingBy(Event.Delivered::destination, Collectors.counting()))
                .values()
                .stream()
                .reduce(0L, Math::max);
    }

    /** Whether the caller that triggered the message was told of success. */
    public boolean succeeded(String message) {
        return events(Event.TriggerAnswered.class, message).anyMatch(answer -> answer.reply() == Event.Reply.SUCCESS);
    }

    /** Time alone proves nothing, so a stall counts only beside a twin that drained. */
    public Optional<Event.Stalled> provenStall() {
        return events(Event.TwinFinished.class).anyMatch(Event.TwinFinished::drained)
                ? first(Event.Stalled.class)
                : Optional.empty();
    }

    /** Whether any wait ended only because its window was a short one. */
    public boolean cutShort() {
        return events(Event.Waited.class).anyMatch(wait -> wait.end() == WaitEnd.CUT_SHORT);
    }

    /** The instances that were killed, or exited. */
    public Set<Integer> dead() {
        return Stream.concat(
                        events(Event.Killed.class).map(Event.Killed::instance),
                        events(Event.Exited.class).map(Event.Exited::instance))
                .collect(Collectors.toSet());
    }

    public Play play() {
        return terms.play();
    }

    /** When its last event happened. */
    public long lastMillis() {
        return entries.get(entries.size() - 1).millis();
    }

    /** The client libraries that connected, as they named themselves. */
    public String clients() {
        return events(Event.Connected.class)
                .map(Event.Connected::client)
                .distinct()
                .collect(joining(", "));
    }

    /** Whether the instance has asked for work, or for a place in its group. */
    public boolean knocked(int instance) {
        return events(Event.Leased.class).anyMatch(lease -> lease.instance() == instance)
                || events(Event.Subscribed.class).anyMatch(lane -> lane.instance() == instance);
    }

    public List<String> goodMessages() {
        return sentAs(Role.GOOD, Role.SUBJECT, Role.SENTINEL);
    }

    /** What happened before the first event of this type; everything, if there is none. */
    public History before(Class<? extends Event> type) {
        return new History(terms, entries.subList(0, indexOf(type)));
    }

    /** What happened from the first event of this type on; nothing, if there is none. */
    public History since(Class<? extends Event> type) {
        return new History(terms, entries.subList(indexOf(type), entries.size()));
    }

    /** The entries after the first {@code seq}, up to and with the second. */
    public History between(long after, long until) {
        return new History(
                terms,
                entries.stream()
                        .filter(entry -> entry.seq() > after && entry.seq() <= until)
                        .toList());
    }

    public History after(long seq) {
        return between(seq, Long.MAX_VALUE);
    }

    private int indexOf(Class<? extends Event> type) {
        return (int) entries.stream()
                .takeWhile(entry -> !type.isInstance(entry.event()))
                .count();
    }
}
