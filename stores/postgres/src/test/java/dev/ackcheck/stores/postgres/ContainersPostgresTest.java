package dev.ackcheck.stores.postgres;

class ContainersPostgresTest extends PostgresOnProvider {
    @Override
    String providerName() {
        return "containers";
    }
}
