package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class StoringHandlersTest {
    private static final String PUBLISHING = """
            broker: {type: rabbitmq, topology: {shipped: {}}}
            postgres: {schema: schema.sql}
            consumes: {from: orders, message: {body: "${id}"}}
            limits: {drain: 10s}
            effects:
              row: {sql: "select count(*) from totals where id = :id"}
              event: {publishes: shipped}
            """;
    private static final String PROJECTING = """
            broker: {type: kafka}
            postgres: {schema: schema.sql, cdc: {tables: [orders]}}
            consumes: {from: shop.public.orders}
            trigger: {sql: "insert into orders values (:id)"}
            effects:
              total: {state: "select n from totals where id = :id"}
            """;

    @TempDir
    Path folder;

    private Expectation target(String promise, String method, String keys) throws IOException {
        Files.writeString(
                folder.resolve("schema.sql"),
                "create table orders (id text primary key); create table totals (id text primary key, n int);");
        return Expectation.of(Files.writeString(
                folder.resolve(method + "-" + promise.split(":")[0] + ".ackcheck.yaml"),
                "# %s\njava: {handler: %s#%s, options: -XX:TieredStopAtLevel=1}\n%s"
                        .formatted(promise, StoringHandlers.class.getName(), method, keys)));
    }

    @Test
    void judgesWhatAHandlerPublishes() throws IOException {
        List<Expectation> targets = List.of(
                target("V300: CONFIRMED", "publishIfNew", PUBLISHING),
                target("V300: REFUTED", "publishAlways", PUBLISHING),
                target("durability: CONFIRMED", "publishIfNew", PUBLISHING),
                target("durability: REFUTED", "publishAlways", PUBLISHING));

        EngineRun run = EngineRun.of("handlers-publishing", targets, false);

        targets.forEach(target -> target.check(run.results().get(target.id())));
        assertThat(run.play(targets.get(3).id(), "waiting").verdict()).isEqualTo(Verdict.NOT_APPLICABLE);
    }

    @Test
    void judgesAProjectionButNotItsTombstones() throws IOException {
        List<Expectation> targets = List.of(
                target("V302: CONFIRMED", "countChanges", PROJECTING),
                target("V302: REFUTED", "copyChanges", PROJECTING));

        EngineRun run = EngineRun.of("handlers-projecting", targets, false);

        targets.forEach(target -> target.check(run.results().get(target.id())));
        assertThat(run.play(targets.get(1).id(), "deleted").verdict()).isEqualTo(Verdict.NOT_APPLICABLE);
    }
}
