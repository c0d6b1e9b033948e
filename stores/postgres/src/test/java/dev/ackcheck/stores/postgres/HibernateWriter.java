package dev.ackcheck.stores.postgres;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.Configuration;

record HibernateWriter(Connection connection) implements Writer {
    /** Sessions get their connection from the test, so one factory serves all. */
    private static final SessionFactory FACTORY = new Configuration()
            .addAnnotatedClass(Entry.class)
            .setProperty("hibernate.boot.allow_jdbc_metadata_access", "false")
            .setProperty("jakarta.persistence.database-product-name", "PostgreSQL")
            .buildSessionFactory();

    @Entity
    @Table(name = "ledger")
    static class Entry {
        @Id
        String id = "";
    }

    @Override
    public CompletableFuture<String> write(String id) {
        return PostgresFixture.inBackground(() -> {
            Entry entry = new Entry();
            entry.id = id;
            try (var session = FACTORY.withOptions().connection(connection).openSession()) {
                session.inTransaction(transaction -> session.persist(entry));
            } catch (RuntimeException e) {
                throw Stream.<Throwable>iterate(e, cause -> cause != null, Throwable::getCause)
                        .filter(SQLException.class::isInstance)
                        .map(SQLException.class::cast)
                        .findFirst()
                        .orElseThrow(() -> e);
            }
        });
    }

    @Override
    public void close() throws SQLException {
        connection.abort(Runnable::run);
    }
}
