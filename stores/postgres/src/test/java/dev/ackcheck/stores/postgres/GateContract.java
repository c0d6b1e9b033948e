package dev.ackcheck.stores.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.stores.spi.Gate;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.Transaction;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every gate, with every client library. */
abstract class GateContract extends PostgresFixture {
    enum Client {
        JDBC_AUTOCOMMIT,
        JDBC_TRANSACTION,
        JDBC_SIMPLE_AUTOCOMMIT,
        JDBC_SIMPLE_TRANSACTION,
        HIBERNATE,
        NODE_AUTOCOMMIT,
        NODE_TRANSACTION
    }

    GateContract(String providerName) {
        super(providerName);
    }

    private Writer writer(Client client) throws Exception {
        boolean explicit = client.name().endsWith("TRANSACTION");
        return closing(
                switch (client) {
                    case JDBC_AUTOCOMMIT, JDBC_TRANSACTION -> new JdbcWriter(connect(""), explicit);
                    case JDBC_SIMPLE_AUTOCOMMIT, JDBC_SIMPLE_TRANSACTION ->
                        new JdbcWriter(connect("&preferQueryMode=simple"), explicit);
                    case HIBERNATE -> new HibernateWriter(connect(""));
                    case NODE_AUTOCOMMIT, NODE_TRANSACTION -> new NodeWriter(placeholder("url"), explicit);
                });
    }

    @ParameterizedTest
    @EnumSource
    void holdsAWriteThenItsCommitThenTheReply(Client client) throws Exception {
        Hold write = sql.hold(RecordingSqlWire.Step.WRITE);
        CompletableFuture<String> outcome = writer(client).write("m1");
        sql.awaitGate();
        assertThat(column("select mode from pg_locks where relation = 'ledger'::regclass"))
                .isEmpty();

        Hold commit = sql.hold(RecordingSqlWire.Step.COMMIT);
        write.release();
        sql.awaitGate();
        assertThat(ledger()).isEmpty();

        Hold reply = sql.hold(RecordingSqlWire.Step.REPLY);
        commit.release();
        sql.awaitGate();
        assertThat(ledger()).containsExactly("m1");
        assertThat(outcome).isNotDone();

        reply.release();
        assertThat(outcome.join()).isEqualTo("ok");
        assertThat(sql.outcomes()).containsExactly(true);
        Transaction ended = sql.endings.get(0).transaction();
        assertThat(ended.statements()).isEqualTo(sql.commits.get(0).statements());
        assertThat(ended.kept()).isEqualTo(sql.commits.get(0).kept());
        assertThat(ended.changed()).singleElement().satisfies(GateContract::isTheWrite);
        assertThat(sql.commits.get(0).kept()).anySatisfy(GateContract::isTheWrite);
    }

    @ParameterizedTest
    @EnumSource
    void discardsAHeldWriteAtAKill(Client client) throws Exception {
        killAt(RecordingSqlWire.Step.WRITE, client);

        assertThat(sql.discarded).anySatisfy(GateContract::isTheWrite);
        assertThat(sql.outcomes()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void discardsAHeldCommitAtAKill(Client client) throws Exception {
        killAt(RecordingSqlWire.Step.COMMIT, client);

        assertThat(sql.discarded).anySatisfy(GateContract::isTheWrite);
        assertThat(sql.outcomes()).isEqualTo(client == Client.JDBC_SIMPLE_AUTOCOMMIT ? List.of() : List.of(false));
    }

    @ParameterizedTest
    @EnumSource
    void failsAWriteAndACommitAndLeavesTheConnectionUsable(Client client) throws Exception {
        Writer writer = writer(client);

        sql.place(RecordingSqlWire.Step.WRITE, Gate.FAIL);
        assertThat(writer.write("m1").join()).isEqualTo("P0001");
        sql.place(RecordingSqlWire.Step.COMMIT, Gate.FAIL);
        assertThat(writer.write("m2").join()).isEqualTo("P0001");
        assertThat(writer.write("m3").join()).isEqualTo("ok");

        assertThat(ledger()).containsExactly("m3");
        assertThat(sql.outcomes()).containsExactly(false, false, true);
    }

    @ParameterizedTest
    @EnumSource
    void dropsTheReplyToACommitThatHappened(Client client) throws Exception {
        sql.place(RecordingSqlWire.Step.REPLY, Gate.DROP);

        assertThat(writer(client).write("m1").join()).isIn("08006", "cut");
        assertThat(ledger()).containsExactly("m1");
        assertThat(sql.outcomes()).containsExactly(true);
    }

    private void killAt(RecordingSqlWire.Step step, Client client) throws Exception {
        Hold hold = sql.hold(step);
        Writer writer = writer(client);
        CompletableFuture<String> outcome = writer.write("m1");
        sql.awaitGate();

        writer.close();
        database().disconnect(1);
        hold.release();

        assertThat(outcome.join()).isNotEqualTo("ok");
        assertThat(ledger()).isEmpty();
        assertThat(
                        column(
                                "select pid from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()"))
                .isEmpty();
    }

    private static void isTheWrite(Statement statement) {
        assertThat(statement.instance()).isEqualTo(1);
        assertThat(statement.writes()).containsExactly("ledger");
        assertThat(statement.sql() + statement.parameters()).contains("m1");
    }
}
