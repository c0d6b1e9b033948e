package dev.ackcheck.oracles;

import java.util.Arrays;
import java.util.Optional;

/** The catalog: every suspicion that Ackcheck can settle. */
public enum Oracle {
    V291("ack-before-effect", "MQ-1"),
    V292("duplicate-replay", "MQ-2"),
    V293("poison", "MQ-3");

    private final String title;
    private final String defectClass;

    Oracle(String title, String defectClass) {
        this.title = title;
        this.defectClass = defectClass;
    }

    public String title() {
        return title;
    }

    public String defectClass() {
        return defectClass;
    }

    /** Finds an oracle by its id or title, in any letter case. */
    public static Optional<Oracle> named(String name) {
        return Arrays.stream(values())
                .filter(oracle -> oracle.name().equalsIgnoreCase(name) || oracle.title.equalsIgnoreCase(name))
                .findFirst();
    }
}
