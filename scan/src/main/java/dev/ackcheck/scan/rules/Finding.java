package dev.ackcheck.scan.rules;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Item;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.inventory.Setting;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a rule found, and where. Those with one cause are merged into one candidate. */
public final class Finding {
    private final Location place;
    private final String summary;
    private final Map<Location, String> related = new LinkedHashMap<>();
    private final Set<String> files = new TreeSet<>();
    private @Nullable Radius radius;
    private @Nullable Item item;
    private String basis = "";
    private String cause;

    private Finding(Location place, String summary) {
        this.place = place;
        this.summary = summary;
        cause = place.toString();
        files.add(place.path());
    }

    static Finding at(Location place, String summary) {
        return new Finding(place, summary);
    }

    /** Where a setting is made, or for a default, at the code that relies on it. */
    static Finding at(Setting setting, Location otherwise, String summary) {
        return new Finding(setting.isSet() ? setting.sources().get(0) : otherwise, summary)
                .resting(setting)
                .and(otherwise, "the code that runs with it");
    }

    Finding and(Location other, String note) {
        if (!other.equals(place) && other.line() > 0) {
            related.putIfAbsent(other, note);
            files.add(other.path());
        }
        return this;
    }

    Finding resting(Setting setting) {
        basis = basis.isEmpty() ? setting.basis() : basis;
        setting.sources().forEach(source -> and(source, "the setting"));
        return this;
    }

    Finding about(Effect effect) {
        return harming(effect.radius())
                .and(effect.step().place(), effect.what())
                .through(effect.step());
    }

    /** The files on the way to a step bear on it, though they are not shown. */
    Finding through(Step step) {
        files.add(step.file());
        step.callers().forEach(caller -> files.add(caller.file()));
        return this;
    }

    Finding harming(Radius harmed) {
        radius = radius == null ? harmed : radius;
        return this;
    }

    Finding of(Item owner) {
        item = item == null ? owner : item;
        return this;
    }

    Finding in(Consumer consumer) {
        consumer.mainEffect().filter(effect -> radius == null).ifPresent(effect -> and(
                        consumer.siteOf(effect.step()), "the handler's effect")
                .through(effect.step()));
        return of(consumer)
                .harming(consumer.radius())
                .and(consumer.place(), "the consumer")
                .through(consumer.anchor());
    }

    /** For a cause that is not at its place, such as one default for a whole service. */
    Finding causedBy(Object shared) {
        cause = shared.toString();
        return this;
    }

    public void absorb(Finding other) {
        and(other.place, "the same cause");
        other.related.forEach(this::and);
        files.addAll(other.files);
    }

    public Location place() {
        return place;
    }

    public String summary() {
        return summary;
    }

    public Map<Location, String> related() {
        return Collections.unmodifiableMap(related);
    }

    public Set<String> files() {
        return Collections.unmodifiableSet(files);
    }

    public Radius radius() {
        return radius == null ? Radius.DATA : radius;
    }

    public Optional<Item> item() {
        return Optional.ofNullable(item);
    }

    /** The library's default that it rests on, or nothing. */
    public String basis() {
        return basis;
    }

    public String cause() {
        return cause;
    }
}
