package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.spi.ServerSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreKeysTest extends ReaderFixture {
    private static final String REST =
            "broker: {type: rabbitmq}\nconsumes: {from: orders}\neffects: {charge: {http: POST /charges}}\n";

    @Test
    void readsAFolderOfMigrationsInOrderAndLeavesOutWhatUndoesThem() throws IOException {
        Path migrations = Files.createDirectories(folder.resolve("db/V2__more"));
        Files.writeString(migrations.resolve("migration.sql"), "\uFEFFthird -- no semicolon");
        Files.writeString(migrations.resolve("down.sql"), "undone");
        Map<String, String> files = Map.of(
                "V10__last.SQL", "fourth;\r\n-- migrate:down\r\nundone",
                "V1.1__next.sql", "second;",
                "V1__first.sql", "first;",
                "R__views.sql", "fifth;",
                "U1__first.sql", "undone",
                "README.md", "undone");
        for (var file : files.entrySet()) {
            Files.writeString(migrations.resolveSibling(file.getKey()), file.getValue());
        }

        assertThat(read(with("postgres: {schema: db}")).stores().all().get(0).schema())
                .containsSubsequence("first;", "second;", "\nthird -- no semicolon\n;", "fourth;", "fifth;")
                .doesNotContain("undone");
    }

    @Test
    void readsADatabaseAndEveryKindOfEffect() {
        write("schema.sql", "create table ledger ();".getBytes(UTF_8));

        Target target = read(with("""
                run: node worker.js ${postgres.url} ${redis.url} ${smtp.port}
                postgres: {schema: schema.sql, inbox: {table: shop.inbox, ttl: 7d}}
                redis: {}
                effects:
                  ledger: {sql: "select count(*) from ledger where id = :id", writes: entries}
                  all: {sql: "select count(*)::int from ledger"}
                  balance: {state: "select cents from accounts where id = :key"}
                  receipt: {smtp: "*@Example.com"}
                  archived: {command: [count, "${id}"]}"""));

        assertThat(target.stores().all())
                .contains(new Stores.Asked("postgres", ServerSettings.DEFAULTS, "create table ledger ();", null));
        assertThat(target.stores().database())
                .isEqualTo(new Stores.Database("postgres", "shop.inbox", Duration.ofDays(7), null, null));
        assertThat(target.effects().values())
                .containsExactly(
                        new Effect.Rows(
                                "select count(*) from ledger where id = :id", false, true, List.of("entries"), null),
                        new Effect.Rows("select count(*)::int from ledger", false, false, List.of(), null),
                        new Effect.Rows("select cents from accounts where id = :key", true, true, List.of(), null),
                        new Effect.Mail(new TextPattern("*@example.com"), null),
                        new Effect.Counted(
                                new Command.Words(List.of(new Template("count"), new Template("${id}"))), null));
    }

    @Test
    void theOneProcessWithNoRoleTakesThoseThatAreLeft() {
        Target target = read(
                REST
                        + "trigger: {http: \"POST http://localhost:${port}/\"}\nprocesses: {app: {run: a}, relay: {run: b, role: relay}}");

        assertThat(target.programs())
                .extracting(Program::roles)
                .containsExactly(Set.of(Program.Role.CONSUMER, Program.Role.PRODUCER), Set.of(Program.Role.RELAY));
    }

    @Test
    void doesNotGuessWhichProcessConsumes() {
        assertError("processes: {one: {run: a}, other: {run: b}}\n" + REST)
                .startsWith(":1: ")
                .contains("role: consumer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            effects: {a: {sql: select 1}}                          | needs a database
            run: x ${postgres.url}                                 | Add postgres: {}
            run: x ${smtp.port}                                    | Add an smtp effect
            postgres: {schema: absent.sql}                         | does not exist
            postgres: {inbox: {table: "a; drop table b"}}          | a table's name
            postgres: {cdc: {tables: [orders]}}                    | needs kafka
            processes: {a: {run: b}}                               | has both
            effects: {a: {http: GET /, writes: t}}                 | only to an sql or state effect
            """)
    void namesWhatIsMissingOrMisplaced(String line, String message) {
        assertError(with(line)).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sql: "select count(*) from t where id = '${id}'" | Write :id
            sql: "select count(*) from t where id = ':id'"   | in quotes
            sql: select count(*) from t where id = :orderId  | Use :id, :key or :seq
            state: select cents from accounts                | neither :key nor :id
            """)
    void refusesAQueryThatWouldNeverFindItsMessage(String effect, String message) {
        assertError(with("effects: {a: {" + effect + "}}\npostgres: {}"))
                .startsWith(":1: ")
                .contains(message);
    }
}
