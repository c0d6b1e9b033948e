package dev.ackcheck.stores.postgres;

class LocalPostgresTest extends PostgresOnProvider {
    @Override
    String providerName() {
        return "local";
    }
}
