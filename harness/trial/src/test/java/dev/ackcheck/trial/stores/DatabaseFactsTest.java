package dev.ackcheck.trial.stores;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Storage.CountCapped;
import dev.ackcheck.oracles.history.Storage.Rewritten;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.stores.spi.StoreType;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DatabaseFactsTest {
    private static final String KEYS = """
            postgres: {}
            effects: {order: {sql: "select count(*) from orders where id = :id"}}
            """;
    private static final StoreServer SERVER =
            StoreType.named("postgres").start(ServerSettings.DEFAULTS, TrialFixture.PROVIDER);

    @TempDir
    Path folder;

    @AfterAll
    static void stopServer() {
        SERVER.close();
    }

    /** Makes its tables at its start, and then gets the subject. */
    private static Connection startTarget(TrialFixture trial, TrialStores stores) throws SQLException {
        String url = stores.open(TrialFixture.lending("postgres", SERVER)).get("postgres.jdbc-url");
        Connection target = trial.closing(DriverManager.getConnection(url));
        run(target, "create table orders (id text primary key, n int); create table inbox (id text)");
        stores.beforeEntry(trial.subject);
        return target;
    }

    private static boolean run(Connection target, String sql) throws SQLException {
        try (var statement = target.createStatement()) {
            return statement.execute(sql);
        }
    }

    @Test
    void notesACappedCountARewriteAndOnlyRealPolls() throws Exception {
        try (TrialFixture trial = new TrialFixture(folder, KEYS)) {
            TrialStores stores = trial.stores();
            Connection target = startTarget(trial, stores);
            String insert = "insert into orders values ('" + trial.subject + "', 1) on conflict (id) do ";

            run(target, insert + "update set n = 2");
            run(target, insert + "nothing");
            assertThat(trial.events(Rewritten.class)).isEmpty();
            run(target, insert + "update set n = 2");
            run(target, "select * from orders where 1=0");
            run(target, "select * from inbox");
            stores.watchAfresh();
            run(target, "select * from inbox");
            stores.finish();

            assertThat(trial.events(Rewritten.class)).containsExactly(new Rewritten(trial.subject, "order"));
            assertThat(trial.events(CountCapped.class))
                    .containsExactly(new CountCapped("order", "orders.id is unique"));
            assertThat(trial.events(Polled.class)).extracting(Polled::table).containsExactly("inbox", "inbox");
            assertThat(trial.steps()).isEmpty();
        }
    }

    @Test
    void holdsACommitThatCarriesNoEffectBeforeAndAfterItApplies() throws Exception {
        try (TrialFixture trial = new TrialFixture(folder, KEYS)) {
            Connection target = startTarget(trial, trial.stores());
            Hold before = trial.sinks.gates().holdStep(trial.subject, "commit-inbox", 0);
            Hold after = trial.sinks.gates().holdStepAnswer(trial.subject, "commit-inbox", 0);
            FutureTask<Boolean> insert =
                    new FutureTask<>(() -> run(target, "insert into inbox values ('" + trial.subject + "')"));
            new Thread(insert).start();

            trial.awaitHeld("commit-inbox", false);
            assertThat(trial.events(Stored.class)).isEmpty();
            before.release();
            trial.awaitHeld("commit-inbox", true);
            assertThat(trial.events(Stored.class)).hasSize(1);
            assertThat(insert).isNotDone();
            after.release();
            insert.get();
            assertThat(trial.steps()).containsExactly("commit-inbox");
        }
    }
}
