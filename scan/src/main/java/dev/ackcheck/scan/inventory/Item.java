package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Something of the inventory's, with its settings. */
public abstract class Item {
    private final String client;
    private final Location place;
    private final Map<Key, Setting> settings = new EnumMap<>(Key.class);

    Item(String client, Location place) {
        this.client = client;
        this.place = place;
    }

    /** The library, by the name of its package. */
    public String client() {
        return client;
    }

    public Location place() {
        return place;
    }

    public Setting get(Key key) {
        return settings.getOrDefault(key, Setting.UNKNOWN);
    }

    public boolean is(Key key, Object value) {
        return get(key).is(value);
    }

    public Map<Key, Setting> settings() {
        return Collections.unmodifiableMap(settings);
    }

    void set(Key key, Setting setting) {
        settings.put(key, setting);
    }

    void set(Key key, Optional<Setting> setting) {
        setting.ifPresent(known -> settings.put(key, known));
    }

    void set(Key key, Optional<Setting> setting, Object byDefault, String basis) {
        settings.put(key, setting.orElse(Setting.byDefault(byDefault, basis)));
    }
}
