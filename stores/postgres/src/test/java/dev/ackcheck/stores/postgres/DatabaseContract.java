package dev.ackcheck.stores.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.QueryFailure;
import dev.ackcheck.stores.spi.Store;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Schemas, direct queries and addresses. */
abstract class DatabaseContract extends PostgresFixture {
    DatabaseContract(String providerName) {
        super(providerName);
    }

    @Test
    void bindsNamesWithNoTypeAndLeavesOtherColonsAlone() {
        Map<String, String> named = Map.of("id", UUID.randomUUID().toString(), "seq", "7", "key", "it's");
        database().execute("insert into typed values (:id, :seq, '{\"a\": 1}')", named);

        assertThat(database()
                        .query(
                                "select ':id', :key::text, null, doc ? 'a' from typed where id = :id and seq=:seq -- :id",
                                named))
                .containsExactly(Arrays.asList(":id", "it's", null, "t"));
        assertThat(sql.statements).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select * from missing      | 42P01 | "missing" does not exist
            delete from ledger         | 25006 | read-only
            commit; delete from ledger | 42601 | one statement
            """)
    void saysWhyAQueryFailed(String query, String sqlState, String message) {
        assertThatThrownBy(() -> column(query))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        QueryFailure.class, failure -> assertThat(((SQLException) failure.getCause()).getSQLState())
                                .isEqualTo(sqlState));
        assertThat(ledger()).isEmpty();
    }

    @Test
    void findsATableWhoseNameHasCapitals() {
        Map<String, String> named = Map.of("id", "m1", "key", "k1");
        database().execute("create table \"OrderItem\" (\"orderId\" text unique)", Map.of());
        database().execute("insert into \"OrderItem\" values (:id)", named);

        String count = database().effectOn("orderitem", named).orElseThrow().get("sql");

        assertThat(database().query(count, named)).containsExactly(List.of("1"));
        assertThat(database().countCap("select count(*) from \"OrderItem\" where \"orderId\" = :id"))
                .isPresent();
        assertThat(database().deleteRows("public.orderitem", named)).isTrue();
    }

    @Test
    void tellsWhyACountCannotPassOne() {
        database().execute("create table \"Pair\" (a text, b text, c int, unique (a, b))", Map.of());
        Map<String, String> reasons = Map.of(
                "select count(*) from ledger where id = :id", "ledger.id is unique",
                "SELECT count(1)::int AS n FROM public.ledger l WHERE (:id = l.id);", "ledger.id is unique",
                "select count(*) from \"Pair\" where a = :id and b = 'x' and c > 1", "Pair (a, b) is unique",
                "select exists (select 1 from typed where id = :id)::int", "it only asks whether a row exists",
                "select 1 from typed where id = :id limit 1", "it has limit 1",
                "select count(*) from (select 1 from typed limit 1) t", "it has limit 1",
                "select count(distinct id) from typed where id = :id", "it counts the distinct values of id");

        reasons.forEach((query, reason) ->
                assertThat(database().countCap(query)).as(query).contains(reason));
        assertThat(List.of(
                        "select count(*) from typed where id = :id limit 1",
                        "select count(*) from \"Pair\" where a = :id",
                        "select count(*) from \"Pair\" where a = :id and b = a",
                        "select c from \"Pair\" where a = :id and b = 'x'",
                        "select count(*) from ledger where id = :id or id = :key",
                        "select count(*) from ledger, typed where ledger.id = :id",
                        "select count(*) from missing where id = :id"))
                .allMatch(query -> database().countCap(query).isEmpty());
    }

    @Test
    void givesEachTrialItsOwnCopyAndDropsIt() {
        database().execute("insert into ledger values ('a')", Map.of());
        List<Database> others = IntStream.range(0, 3)
                .parallel()
                .mapToObj(trial -> server().open(new Store.Plan(SCHEMA, null), wire, sql))
                .toList();

        for (Database other : others) {
            assertThat(other.query("select * from ledger", Map.of())).isEmpty();
            other.close();
            assertThat(column("select datname from pg_database"))
                    .doesNotContain(other.placeholders().get("postgres.database"));
        }
    }

    @Test
    void appliesADumpWithItsGuardsAndAByteOrderMark() {
        Database dumped = open("\uFEFF" + """
                \\restrict abc
                select pg_catalog.set_config('search_path', '', false);
                create function public.one() returns int begin atomic select case when '{}'::jsonb ? 'a' then 0 else 1 end; end;
                \\unrestrict abc
                """);

        assertThat(dumped.query("select one()", Map.of())).containsExactly(List.of("1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            create table a ();~create table b (~  id txet); | line 3: type "txet" does not exist
            select 1;~\\connect shop                        | line 2: \\connect shop is a command of psql
            copy a from stdin;~1                            | line 1: COPY FROM stdin needs psql
            begin;~create table a ();                       | line 2: a transaction is still open
            """)
    void refusesABadSchemaByLine(String schema, String message) {
        assertThatThrownBy(() -> open(schema.replace('~', '\n')))
                .isInstanceOf(Obstacle.class)
                .hasMessageContaining(message);
    }

    @Test
    void servesATargetWhoseAddressAndNamesAreFixed() throws SQLException {
        int port = FreePorts.next();
        wire.takeClientsForOwn();
        Database fixed = closing(server().open(new Store.Plan(SCHEMA, port), wire, sql));

        run(
                closing(DriverManager.getConnection("jdbc:postgresql://localhost:" + port + "/shop", "app", "secret")),
                "insert into ledger values ('a')");

        assertThat(fixed.query("select id from ledger", Map.of())).containsExactly(List.of("a"));
        assertThatThrownBy(() -> server().open(new Store.Plan(SCHEMA, port), wire, sql))
                .hasMessageContaining("postgres.listen");
    }
}
