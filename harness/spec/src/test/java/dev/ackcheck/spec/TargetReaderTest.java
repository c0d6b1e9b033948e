package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Job;
import dev.ackcheck.brokers.spi.Route;
import dev.ackcheck.oracles.Acceptance;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetReaderTest extends ReaderFixture {
    @Test
    void fillsTheSmallestFileWithDefaults() {
        Target target = read(SMALLEST);

        assertThat(target.programs().get(0).run()).isEqualTo(new Command.Shell(new Template("node worker.js")));
        assertThat(target.critical()).isFalse();
        assertThat(target.limits()).isEqualTo(Limits.DEFAULTS);
        assertThat(target.broker())
                .isEqualTo(new Target.Broker("rabbitmq", List.of(), null, null, Map.of(), List.of()));
        assertThat(target.consumes().identity()).isEqualTo(Consumes.Identity.PAYLOAD);
        assertThat(target.consumes().message())
                .isEqualTo(new Consumes.Message(
                        Consumes.IdFormat.TOKEN,
                        new Template("{\"id\": \"${id}\"}"),
                        null,
                        new Template("${key}"),
                        new Template("${id}"),
                        Map.of(),
                        Map.of(),
                        Job.PLAIN,
                        DataType.TEXT,
                        DataType.TEXT,
                        null));
        assertThat(target.effects().get("charge"))
                .isEqualTo(new Effect.Http(
                        new RequestPattern("POST", new TextPattern("/charges")),
                        null,
                        false,
                        new Response(200, Map.of(), new Template("{}")),
                        null,
                        null));
    }

    @Test
    void readsHowToStartTheTarget() throws IOException {
        Target target = read(full());

        assertThat(target.name()).isEqualTo("orders-worker");
        assertThat(target.sources()).containsExactly("worker.js", "src/orders/**");
        assertThat(target.source()).isEqualTo("worker.js:14");
        assertThat(target.critical()).isTrue();
        assertThat(target.build().argv(name -> name)).endsWith("npm ci");
        assertThat(target.setup().argv(name -> name)).endsWith("npm run migrate -- scratch");
        assertThat(target.programs().get(0).run().argv(name -> name))
                .containsExactly("node", "worker.js", "files.settings");
        assertThat(target.programs().get(0).ready()).isEqualTo(new Target.Ready.Log(new TextPattern("listening")));
        assertThat(target.env())
                .containsExactly(entry("AMQP_URL", new Template("${broker.url}")), entry("PORT", new Template("080")));
        assertThat(target.files().get("settings").render(name -> "a:1")).isEqualTo("address=a:1\nliteral=${HOME}\n");
        assertThat(read(with("ready: {http: /health}")).programs().get(0).ready())
                .isEqualTo(new Target.Ready.Http("/health"));
    }

    @Test
    void readsTheBrokerAndWhatIsConsumed() throws IOException {
        Target target = read(full());

        Destination orders = new Destination(
                "orders",
                1,
                "quorum",
                Map.of("x-max-length", 100L, "x-overflow", "reject-publish"),
                List.of(new Route("shop", "order.*")));
        assertThat(target.broker())
                .isEqualTo(new Target.Broker(
                        "rabbitmq",
                        List.of("4.10"),
                        null,
                        5672,
                        Map.of("heartbeat", "5"),
                        List.of(orders, Destination.named("orders.dlq"))));
        Consumes.Message message = new Consumes.Message(
                Consumes.IdFormat.UUID,
                new Template("{\"orderId\": \"${id}\", \"version\": ${seq}}"),
                new Command.Shell(new Template("./to-avro.sh")),
                new Template("customer-${key}"),
                null,
                Map.of("content-type", new Template("application/json")),
                Map.of(),
                Job.PLAIN,
                DataType.TEXT,
                DataType.TEXT,
                null);
        assertThat(target.consumes())
                .isEqualTo(new Consumes(
                        "orders",
                        List.of("orders"),
                        "billing",
                        new Route("shop", "order.created"),
                        "orders.dlq",
                        List.of("orders.retry"),
                        true,
                        false,
                        Consumes.Identity.BROKER,
                        message,
                        List.of(new Template("{\"type\": \"unknown\", \"orderId\": \"${id}\"}")),
                        null,
                        null));
    }

    @Test
    void readsStubsEffectsLimitsAndAcceptances() throws IOException {
        Target target = read(full());

        Target.Stub stub = new Target.Stub(
                new RequestPattern("GET", new TextPattern("/customers/*")),
                new Response(404, Map.of("X-Customer", new Template("${key}")), new Template("{\"tier\": \"gold\"}")),
                Map.of());
        assertThat(target.http()).isEqualTo(new Target.Http(8080, List.of(stub)));
        assertThat(target.effects().values())
                .containsExactly(
                        new Effect.Http(
                                new RequestPattern("POST", new TextPattern("/charges")),
                                "Idempotency-Key",
                                false,
                                new Response(201, Map.of(), new Template("{\"id\": \"${id}\"}")),
                                null,
                                2),
                        new Effect.Log(new TextPattern("Processed ${id}"), null));
        assertThat(target.limits())
                .isEqualTo(new Limits(
                        3,
                        4,
                        Duration.ofMinutes(2),
                        Duration.ofMillis(1500),
                        Duration.ofMillis(500),
                        Duration.ofMinutes(2),
                        null,
                        1L << 30,
                        Duration.ofHours(1),
                        Duration.ofSeconds(20),
                        100_000));
        assertThat(target.accept())
                .containsExactly(new Acceptance(Oracle.V291, "done", Symptom.LOSS, "Page views are at-most-once."));
    }

    @Test
    void recordsTheLineOfEveryKey() throws IOException {
        assertThat(read(full()).lines())
                .contains(
                        entry("version", 1),
                        entry("broker.listen", 20),
                        entry("broker.topology.orders.dlq", 28),
                        entry("http.stubs.0.status", 49),
                        entry("effects.done.log", 58));
    }

    @Test
    void makesTheFileAbsoluteButNamesItAsGivenInErrors() {
        Path file = write("a/ackcheck.yaml", SMALLEST.getBytes(UTF_8));
        Path relative = Path.of("").toAbsolutePath().relativize(folder).resolve("a/../a/ackcheck.yaml");

        assertThat(READER.read(relative).file()).isEqualTo(file);
        assertError(relative.resolveSibling("absent.yaml")).contains("does not exist");
    }

    @ParameterizedTest
    @CsvSource({
        "shop/ackcheck.yaml, shop",
        "shop/AckCheck.YML, shop",
        "shop/mail.v2.ackcheck.yaml, mail.v2",
        "shop/orders.yaml, orders",
        "_my shop/ackcheck.yaml, my-shop",
        "+++/ackcheck.yaml, target"
    })
    void takesTheDefaultNameFromThePath(String path, String name) {
        assertThat(READER.read(write(path, SMALLEST.getBytes(UTF_8))).name()).isEqualTo(name);
    }

    @Test
    void takesChoicesInAnyLetterCase() throws IOException {
        String shouted = full().replace("rabbitmq", "RabbitMQ")
                .replace("quorum", "Quorum")
                .replace("true", "tRUE")
                .replace("identity: broker", "identity: Broker")
                .replace("uuid", "UUID")
                .replace("POST", "post")
                .replace("V291", "v291")
                .replace("loss", "LOSS");

        assertThat(read(shouted)).isEqualTo(read(full()));
    }

    @Test
    void keepsTheYamlTypesOfQueueArguments() {
        Target target = read(with("broker: {type: rabbitmq, topology: {q: {arguments: "
                + "{a: 1, b: '1', c: 1.5, d: True, e: 'true', f: 0x10, g: !!str 2, h: 9999999999}}}}"));

        assertThat(target.broker().topology().get(0).arguments().values())
                .containsExactly(1L, "1", 1.5, true, "true", 16L, "2", 9_999_999_999L);
    }

    @Test
    void readsPartitionsAndAnImage() {
        Target.Broker broker = read(with("broker: {type: kafka, image: 'kafka:4', topology: {t: {partitions: 3}}}"))
                .broker();

        assertThat(broker.image()).isEqualTo("kafka:4");
        assertThat(broker.topology().get(0).partitions()).isEqualTo(3);
    }

    @Test
    void routesByTheQueueNameAndTakesALoneRetry() {
        Consumes consumes = read(with("consumes: {from: orders, via: {exchange: shop}, retry: later}"))
                .consumes();

        assertThat(consumes.via()).isEqualTo(new Route("shop", "orders"));
        assertThat(consumes.retry()).containsExactly("later");
    }

    @Test
    void acceptsALogEffectWithNoIdAndDropsItsFinalLineBreak() {
        assertThat(read(with("effects:\n  done:\n    log: |\n      finished"))
                        .effects()
                        .get("done"))
                .isEqualTo(new Effect.Log(new TextPattern("finished"), null));
    }
}
