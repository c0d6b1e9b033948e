package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.History;
import dev.ackcheck.scan.payload.Expected;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class CluesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
            process.env.QUEUE_HOST || "amqp://localhost"        # QUEUE_HOST RABBITMQ URL
            os.environ.get('KAFKA_SERVERS', 'localhost:9092')   # KAFKA_SERVERS KAFKA ADDRESS
            System.getenv().getOrDefault("BUS", "nats://x")     # BUS NATS URL
            const { REDIS_HOST = "redis", A_B } = process.env   # REDIS_HOST REDIS HOST
            url: ${DB:jdbc} ${STORE:jdbc:postgresql://h:5432/d} # STORE POSTGRES JDBC_URL
            configService.get<string>("REDIS_HOST")             # REDIS_HOST REDIS HOST
            import pika; os.getenv("BROKER_URL")                # BROKER_URL RABBITMQ URL
            """)
    void findsTheVariableThatGivesAServersAddress(String source, String expected) {
        assertThat(clues(source).addresses())
                .extracting(found -> found.variable() + " " + found.service() + " " + found.part())
                .containsExactly(expected);
    }

    @ParameterizedTest
    @FieldSource("dev.ackcheck.init.Service#ALL")
    void knowsWhatToGiveEachConventionalVariable(Service service) {
        assertThat(service.conventions()).allMatch(name -> Address.of(name, "", Optional.empty(), List.of())
                .filter(found -> found.decides() && found.service() == service)
                .isPresent());
    }

    @Test
    void leadsARealServicesAddressToTheStandInAndKeepsItsPath() {
        assertThat(Settings.guess(
                        clues(
                                "process.env.API ?? 'https://pay.example/v1'; process.env.LEVEL ?? 'info'; process.env.KAFKA_SHOP_URL ?? 'http://shop'"),
                        "orders"))
                .isEqualTo(Map.of("API", "${http.url}/v1", "KAFKA_SHOP_URL", "${http.url}"));
    }

    @Test
    void takesFromTheExampleWhatTheCodeHasNoDefaultForButNoAddress() {
        Sources sources = new Sources(
                List.of("process.env.LEVEL ?? 'info'; process.env.STAGE"),
                "LEVEL=debug\r\nexport STAGE='local'\r\nSEARCH_HOST=search.shop.example\r\nAPI_KEY=\r\nSKIP_MAIL=\r\n");

        assertThat(Settings.guess(Clues.in(sources), "orders")).isEqualTo(Map.of("STAGE", "local"));
        assertThat(Settings.fillingBlanks(sources)).isEqualTo(Map.of("API_KEY", "ackcheck", "SKIP_MAIL", ""));
    }

    @Test
    void keepsTheSpacesOfAQuotedValueAndNoCommentAfterAPlainOne() {
        assertThat(new Sources(List.of(), "GREETING=\"hello there\"\r\nSTAGE=local # or live\r\n").onlyInExample())
                .isEqualTo(Map.of("GREETING", "hello there", "STAGE", "local"));
    }

    @Test
    void leadsAServersFixedHostHereAndLearnsAPortThatWasRefused() {
        Wiring wiring = Wiring.of(
                        clues("sqs 'http://localhost:4566' mongoose.connect('mongodb://db:27017/shop')"), List.of())
                .orElseThrow();
        Transport transport = new Transport();

        transport.leadFixedHosts(wiring);
        transport.learn(new History(null, List.of()), "Connection refused: localhost/127.0.0.1:4566", wiring, true);

        assertThat(transport.keys("mongodb", Optional.empty())).containsExactly("listen: 27017", "hosts: [db]");
        assertThat(transport.keys("broker", Optional.empty())).containsExactly("listen: 4566");
    }

    @Test
    void takesRedisForAStoreUnlessItIsUsedAsAQueue() {
        assertThat(Wiring.of(clues("redis redis kafka"), List.of())
                        .orElseThrow()
                        .broker())
                .hasToString("KAFKA");
        assertThat(Wiring.of(clues("redis bullmq kafka"), List.of())
                        .orElseThrow()
                        .broker())
                .hasToString("REDIS");
    }

    @Test
    void neverReadsAnEnvFileOrADependency(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve(".env"), "AMQP_URL=amqp://real");
        Files.writeString(Files.createDirectory(folder.resolve("node_modules")).resolve("a.js"), "kafka");
        Files.writeString(folder.resolve("worker.js"), "own");

        assertThat(SourceFiles.in(folder)).containsExactly("own");
    }

    @Test
    void anyWordOfACommandIsReadBackAsItself(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<String> pieces = List.of(
                "a", " ", "\"", "'", "#", ": ", ",", "]", "\n", "\\", "${id}", "$", "null", "\u00e9", "\u0085", "*",
                "-");
        for (int i = 0; i < 200; i++) {
            List<String> command = List.of(
                    "node",
                    random.ints(random.nextInt(5), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(joining()));
            Draft draft = new Draft(
                    new Launch(null, command, Map.of()),
                    Wiring.of(clues("kafka"), List.of()).orElseThrow(),
                    new Observations("orders", false),
                    new Message(Expected.NOTHING, new Sources(List.of()), "kafka"),
                    Draft.Found.NOTHING,
                    null);

            Target read =
                    new TargetReader().read(Files.writeString(folder.resolve("ackcheck.yaml"), draft.render(false)));

            assertThat(read.programs().get(0).run().argv(name -> null)).isEqualTo(command);
        }
    }

    private static Clues clues(String source) {
        return Clues.in(new Sources(List.of(source)));
    }
}
