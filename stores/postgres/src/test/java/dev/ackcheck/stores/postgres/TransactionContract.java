package dev.ackcheck.stores.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.brokers.contract.RecordingWire;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.spi.Waiting;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.Gate;
import dev.ackcheck.stores.spi.Store;
import java.io.StringReader;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGConnection;

/** What the tap reports of statements and of how their transactions end. */
abstract class TransactionContract extends PostgresFixture {
    private static final String INSERT = "insert into ledger values (?)";
    private static final String SIMPLE = "&preferQueryMode=simple";

    TransactionContract(String providerName) {
        super(providerName);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&reWriteBatchedInserts=true"})
    void seesEveryRowOfABatchInOneTransaction(String options) throws SQLException {
        Connection connection = connect(options);
        connection.setAutoCommit(false);
        List<String> ids =
                IntStream.range(1000, 1600).mapToObj(Integer::toString).toList();
        try (PreparedStatement insert = connection.prepareStatement(INSERT)) {
            for (String id : ids) {
                insert.setString(1, id);
                insert.addBatch();
            }
            insert.executeBatch();
        }
        connection.commit();

        assertThat(sql.outcomes()).containsExactly(true);
        assertThat(RecordingSqlWire.parameters(sql.endings.get(0).transaction().kept()))
                .isEqualTo(ids)
                .isEqualTo(ledger());
    }

    @Test
    void rendersBinaryParametersAsPostgresPrintsThem() throws SQLException {
        Connection connection = connect("&prepareThreshold=2");
        List<Object> values = List.of(
                (short) -7,
                70_000,
                1L << 40,
                UUID.randomUUID(),
                new BigDecimal("-12000.0340"),
                new long[][] {{1, 2}, {3, 4}},
                new String[] {"é", "a \"b\"", null, ""});
        for (Object value : values) {
            try (PreparedStatement echo = connection.prepareStatement("select ?::text")) {
                for (int round = 0; round < 4; round++) {
                    echo.setObject(1, value);
                    ResultSet printed = echo.executeQuery();
                    printed.next();
                    assertThat(sql.statements.get(sql.statements.size() - 1).parameters())
                            .containsExactly(printed.getString(1));
                }
            }
        }
        assertThat(sql.commits).isEmpty();
    }

    @Test
    void doesNotKeepWhatWasRolledBackToASavepoint() throws SQLException {
        Connection connection = connect("");
        connection.setAutoCommit(false);
        run(connection, INSERT, "a");
        Savepoint savepoint = connection.setSavepoint();
        run(connection, INSERT, "b");
        assertThatThrownBy(() -> run(connection, INSERT, "a")).isInstanceOf(SQLException.class);
        connection.rollback(savepoint);
        run(connection, INSERT, "c");
        connection.commit();

        assertThat(sql.endings).containsExactly(new RecordingSqlWire.Ending(sql.commits.get(0), true));
        assertThat(RecordingSqlWire.parameters(sql.commits.get(0).statements())).containsExactly("a", "b", "a", "c");
        assertThat(RecordingSqlWire.parameters(sql.commits.get(0).kept()))
                .isEqualTo(ledger())
                .containsExactly("a", "c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            begin; A; rollback                                                | [false]        | []
            begin; A; A / commit                                              | [false]        | []
            begin; A; insert into late values (1), (1); commit                | [false]        | []
            A; insert into late values (1), (1)                               | [false]        | []
            A; commit; B; select 1/0                                          | [true, false]  | [a]
            A; begin; B / rollback                                            | [false]        | []
            begin; A; commit and chain; B / rollback                          | [true, false]  | [a]
            begin; A / nonsense / end / B                                     | [false, true]  | [b]
            begin; select 1; commit; select 2                                 | []             | []
            do $$ begin A; end $$                                             | [true]         | [a]
            """)
    void reportsEachOutcomeInBothProtocols(String script, String outcomes, String rows) throws SQLException {
        for (String options : List.of("", SIMPLE)) {
            database().execute("delete from ledger", Map.of());
            sql.endings.clear();
            Connection connection = connect(options);
            for (String request : script.replace("A", "insert into ledger values ('a')")
                    .replace("B", "insert into ledger values ('b')")
                    .split(" / ", -1)) {
                inBackground(() -> {
                            try (var statement = connection.createStatement()) {
                                statement.execute(request);
                            }
                        })
                        .join();
            }

            assertThat(sql.outcomes()).as(options).hasToString(outcomes);
            assertThat(ledger()).as(options).hasToString(rows);
        }
    }

    @Test
    void takesTheDataOfACopyForItsParameters() throws Exception {
        var copy = connect("").unwrap(PGConnection.class).getCopyAPI();

        copy.copyIn("copy ledger from stdin", new StringReader("a\nb\n"), 1);
        sql.place(RecordingSqlWire.Step.COMMIT, Gate.FAIL);
        assertThatThrownBy(() -> copy.copyIn("copy ledger from stdin", new StringReader("c\n")))
                .hasMessageContaining("on purpose");

        assertThat(sql.written()).containsExactly("a\nb\n", "c\n");
        assertThat(sql.outcomes()).containsExactly(true, false);
        assertThat(ledger()).containsExactly("a", "b");
    }

    @Test
    void reportsACommitThatSucceedsAfterItsClientDied() throws SQLException {
        Connection rival = leaveADeadClientsWriteBehindALock();

        rival.rollback();
        database().disconnect(2);

        assertThat(sql.endings)
                .filteredOn(ending -> ending.transaction().instance() == 2)
                .extracting(RecordingSqlWire.Ending::committed)
                .containsExactly(true);
        assertThat(ledger()).containsExactly("m1");
    }

    @Test
    void endsADeadClientsWriteThatStaysBehindALock() throws SQLException {
        Connection rival = leaveADeadClientsWriteBehindALock();

        database().disconnect(2);
        assertThat(sql.outcomes()).containsExactly(false);
        assertThat(blocked()).isEmpty();

        rival.rollback();
        assertThat(ledger()).isEmpty();
    }

    @Test
    void passesACancelRequestOn() throws SQLException {
        lockRow();
        Connection connection = connect("");
        CompletableFuture<String> outcome = blockedWrite(connection);

        connection.unwrap(PGConnection.class).cancelQuery();

        assertThat(outcome.join()).isEqualTo("57014");
        assertThat(sql.outcomes()).containsExactly(false);
    }

    @Test
    void spoilsTheTrialWhenItCannotFollow() throws SQLException {
        RecordingWire own = new RecordingWire();
        Database other = closing(server().open(new Store.Plan(null, null), own, sql));
        Connection connection =
                closing(DriverManager.getConnection(other.placeholders().get("postgres.jdbc-url")));

        assertThatThrownBy(() -> run(connection, "set standard_conforming_strings = off"))
                .isInstanceOf(SQLException.class);
        assertThat(own.events(Spoiled.class)).extracting(Spoiled::cause).containsExactly(Cause.TAP_FAILED);
    }

    private Connection leaveADeadClientsWriteBehindALock() throws SQLException {
        Connection rival = lockRow();
        wire.nextInstance();
        Connection victim = connect("");
        CompletableFuture<String> outcome = blockedWrite(victim);
        victim.abort(Runnable::run);
        assertThat(outcome.join()).isEqualTo("08006");
        return rival;
    }

    private Connection lockRow() throws SQLException {
        Connection rival = connect("");
        rival.setAutoCommit(false);
        run(rival, INSERT, "m1");
        return rival;
    }

    private CompletableFuture<String> blockedWrite(Connection connection) {
        CompletableFuture<String> outcome = inBackground(() -> run(connection, INSERT, "m1"));
        Waiting.soon().until(() -> !blocked().isEmpty());
        return outcome;
    }

    private List<String> blocked() {
        return column(
                "select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'");
    }
}
