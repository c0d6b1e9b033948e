package dev.ackcheck.run;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetReader;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The brokers on the class path. */
public final class BrokerTypes {
    private static final Map<String, BrokerType> INSTALLED = BrokerType.installed();

    private BrokerTypes() {}

    /** A reader that knows their names and topology keys. */
    public static TargetReader targetReader() {
        Map<String, Set<String>> keys = new TreeMap<>();
        INSTALLED.forEach((name, type) -> keys.put(name, type.topologyKeys()));
        return new TargetReader(keys);
    }

    static BrokerType of(Target target) {
        return BrokerType.named(target.broker().type(), INSTALLED).orElseThrow();
    }
}
