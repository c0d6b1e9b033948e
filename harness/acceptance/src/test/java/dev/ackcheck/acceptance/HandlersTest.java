package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class HandlersTest {
    private static final String LISTED =
            "classpath: ['" + Path.of("target/test-classes").toAbsolutePath() + "'], ";

    @TempDir
    Path folder;

    private final List<Expectation> targets = new ArrayList<>();

    private Expectation add(String promise, String method, String broker, String consumes) throws IOException {
        return write(
                promise, LISTED, method, "broker: {type: " + broker + "}\nconsumes: {from: orders" + consumes + "}");
    }

    private Expectation write(String promise, String code, String method, String keys) throws IOException {
        Path file = folder.resolve(method + "-" + targets.size() + ".ackcheck.yaml");
        targets.add(Expectation.of(
                Files.writeString(file, """
                # %s
                java: {%shandler: %s#%s, options: [-XX:TieredStopAtLevel=1, -XX:+UseSerialGC]}
                env: {SHOP_URL: "${http.url}"}
                %s
                effects:
                  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
                  mail: {http: POST /mails, idempotency-key: Idempotency-Key}
                """.formatted(promise, code, OrderHandlers.class.getName(), method, keys))));
        return targets.get(targets.size() - 1);
    }

    private EngineRun check(String name) {
        EngineRun run = EngineRun.of("handlers-" + name, targets, false);
        targets.forEach(target -> target.check(run.results().get(target.id())));
        return run;
    }

    /** V292 needs a redelivery after a crash, V308 one after an exception, and V291 a message that stays acked. */
    @TestFactory
    Stream<DynamicTest> eachLoopTellsABrokenHandlerFromItsTwin() throws IOException {
        for (String broker : List.of("kafka", "nats", "rabbitmq", "redis-streams", "sqs")) {
            add("V292: CONFIRMED", "plain", broker, "");
            add("V292: REFUTED", "keyed", broker, "");
            add("V308: CONFIRMED", "plain", broker, "");
            add("V308: REFUTED", "keyedByBroker", broker, "");
            add("V291: CONFIRMED", "unawaited", broker, "");
            add("schema: CONFIRMED", "strict", broker, "");
        }
        return EngineRun.of("handlers-loops", targets, false).checks(targets);
    }

    @TestFactory
    Stream<DynamicTest> judgesWhatTheMethodDecides() throws IOException {
        String deadline = ", deadline: {header: x-deadline, form: epoch-ms}";
        add("V291: NOT_APPLICABLE", "keyed", "nats", "");
        add("V307: CONFIRMED", "plain", "nats", "");
        add("V307: REFUTED", "keyed", "nats", "");
        add("V309: CONFIRMED", "plain", "nats", deadline);
        add("V309: REFUTED", "punctual", "nats", deadline);
        add("schema: REFUTED", "alone", "nats", "");
        add("durability: NOT_APPLICABLE", "plain", "nats", "");
        add(
                "V308: REFUTED",
                "keyed",
                "redis-streams",
                ", group: billing, message: {fields: {kind: new, order: 'order ${id}'}}");
        Files.writeString(folder.resolve("schema.sql"), "create table inbox (id text primary key);");
        String inbox =
                "broker: {type: rabbitmq}\nconsumes: {from: orders}\npostgres: {schema: schema.sql}\nlimits: {drain: 10s}";
        write("V303: CONFIRMED", "", "reserveThenCharge", inbox);
        write("V303: REFUTED", "", "commitAfterCharge", inbox);
        return EngineRun.of("handlers", targets, false).checks(targets);
    }

    @Test
    void keepsALeaseThatTheMethodOutlasts() throws IOException {
        Expectation slow = add("schema: REFUTED", "slow", "sqs, topology: {orders: {visibility: 1s}}", "");

        EngineRun run = check("lease");

        assertThat(run.history(run.play(slow.id(), "unknown-field")).has(LeaseRenewed.class))
                .isTrue();
    }

    @Test
    void leavesOutWhatOnlyTheLoopDecides() throws IOException {
        for (String oracle :
                "V293 V294 V295 V296 V298 V299 V304 V305 V306 V309 dead-letter resume shutdown".split(" ")) {
            add(
                    oracle + ": NOT_APPLICABLE",
                    "plain",
                    "nats",
                    ", ordered: true, deadline: {header: x-left, form: remaining-ms}");
        }

        assertThat(check("loop").results().values())
                .allSatisfy(result -> assertThat(result.summary()).contains("Ackcheck's loop", "java.main"));
    }

    @Test
    void namesTheLineOfAMethodThatIsMissing() throws IOException {
        Expectation missing = add("V292: INCONCLUSIVE (build-failed)", "plane", "nats", "");

        assertThat(check("missing").results().get(missing.id()).summary())
                .contains(".ackcheck.yaml:2:", "has no method plane", "plain");
    }

    @Test
    void reproduceFindsADuplicateAndTriesNoFaultOfTheLoop() throws IOException {
        String file = add("V292: CONFIRMED", "plain", "nats", "").file().toString();
        Cli duplicate = new Cli(folder, Map.of(), "reproduce", file);
        assertThat(duplicate.exitCode()).as(duplicate.output()).isEqualTo(1);

        Cli loss = new Cli(folder, Map.of(), "reproduce", file, "--symptom", "loss", "--budget", "1", "--quick");
        assertThat(loss.exitCode()).as(loss.output()).isZero();
        assertThat(loss.output())
                .contains("the handler alone", "kill-before-charge")
                .doesNotContain("cut-connection", "kill-before-delivery");
    }

    @Test
    void buildsAProjectThatFailsOnlyOnce() throws IOException {
        Files.writeString(folder.resolve("pom.xml"), "<project>");
        String keys = "broker: {type: nats}\nconsumes: {from: orders}";
        write("V292: INCONCLUSIVE (build-failed)", "project: ., ", "plain", keys);
        write("V292: INCONCLUSIVE (build-failed)", "project: ., ", "keyed", keys);

        Path out = check("unbuilt").out();

        assertThat(targets.stream().filter(target -> Files.exists(out.resolve(target.target() + "/maven.log"))))
                .hasSize(1);
    }
}
