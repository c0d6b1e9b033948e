package dev.ackcheck.stores.postgres;

import org.junit.jupiter.api.Nested;

/** All the contracts, on one provider. */
abstract class PostgresOnProvider {
    abstract String providerName();

    @Nested
    class Gates extends GateContract {
        Gates() {
            super(providerName());
        }
    }

    @Nested
    class Transactions extends TransactionContract {
        Transactions() {
            super(providerName());
        }
    }

    @Nested
    class Databases extends DatabaseContract {
        Databases() {
            super(providerName());
        }
    }

    @Nested
    class RawFrames extends RawContract {
        RawFrames() {
            super(providerName());
        }
    }
}
