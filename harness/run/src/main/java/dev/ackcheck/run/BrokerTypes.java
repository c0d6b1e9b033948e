package dev.ackcheck.run;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetReader;
import java.util.Map;

/** The brokers on the class path. */
public final class BrokerTypes {
    private static final Map<String, BrokerType> INSTALLED = BrokerType.installed();

    private BrokerTypes() {}

    public static TargetReader targetReader() {
        return new TargetReader();
    }

    static BrokerType of(Target target) {
        return BrokerType.named(target.broker().type(), INSTALLED).orElseThrow();
    }
}
