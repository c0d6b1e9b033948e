package dev.ackcheck.scan;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ackcheck.reports.Json;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.project.Version;
import dev.ackcheck.scan.project.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.everit.json.schema.loader.SchemaLoader;
import org.json.JSONObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScanTest {
    private static final String WORKER = """
            import amqp from "amqplib";
            await channel.prefetch(1);
            channel.consume("orders", async (message) => {
              await axios.post("/charges", message.content);
              channel.ack(message);
            });
            """;

    @TempDir
    Path folder;

    @Test
    void ranksMoneyBeforePeopleBeforeDataAndShowsPathsFromTheWorkingFolder() throws Exception {
        write("repo/a.js", WORKER.replace("/charges", "/tickets"));
        write("repo/b.js", WORKER.replace("/charges", "/emails"));
        write("repo/c.js", WORKER);

        assertThat(Scan.of(folder.resolve("repo"), folder, path -> true).candidates())
                .extracting(found -> found.id() + " " + found.radius() + " " + found.location())
                .containsExactly("c1 money repo/c.js:4", "c2 people repo/b.js:4", "c3 data repo/a.js:4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"test/w.js", "src/w.spec.js", "scripts/w.js", "node_modules/a/w.js", "vendor/w.js", "dist/w.js"})
    void leavesOut(String path) throws Exception {
        write("package.json", "{}");
        write(path, WORKER);

        assertThat(scan().candidates()).isEmpty();
    }

    @Test
    void aFileAsWindowsSavesItGivesTheSamePlace() throws Exception {
        write("w.js", "\uFEFF// é😀\r\n" + WORKER.replace("\n", "\r\n"));

        assertThat(scan().candidates()).extracting(Candidate::location).containsExactly("w.js:5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// ackcheck-ignore MQ-2: the provider dedups",
                "/* Ackcheck-Ignore no-dedup, MQ-1: the provider dedups */"
            })
    void aCommentWithAReasonSilences(String comment) throws Exception {
        write("w.js", WORKER.replace("  await axios", comment + "\n  await axios"));

        Scan scan = scan();

        assertThat(scan.candidates()).isEmpty();
        assertThat(scan.silenced()).extracting(Candidate::silenced).containsExactly("the provider dedups");
    }

    @Test
    void oneWithNoReasonOrOfAnotherClassDoesNot() throws Exception {
        write("a.js", WORKER.replace("message.content);", "message.content); // ackcheck-ignore MQ-2"));
        write("b.js", WORKER.replace("message.content);", "message.content); // ackcheck-ignore MQ-3: it is fine"));

        Scan scan = scan();

        assertThat(scan.candidates()).hasSize(2);
        assertThat(scan.unread()).containsOnlyKeys("a.js:4");
    }

    @Test
    void namesWhatItCouldNotReadAndReadsTheRest() throws Exception {
        write("broken.js", WORKER + "function (((");
        write("deep.js", "amqp;\n" + "[".repeat(5000) + "]".repeat(5000));
        write("large.js", "amqp;\n" + "a();\n".repeat(300_000));
        write("application.yml", "kafka: [");
        write(
                "config/bomb.yml",
                "a: &a [x,x,x,x,x,x,x,x,x]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a]\nc: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b]\n"
                        + "d: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c]\ne: [*d,*d,*d,*d,*d,*d,*d,*d,*d]");
        Files.writeString(folder.resolve("wide.js"), WORKER, UTF_16LE);

        Scan scan = scan();

        assertThat(scan.candidates()).extracting(Candidate::location).containsExactly("broken.js:4");
        assertThat(String.join("\n", ScanText.of(scan)))
                .contains(
                        "broken.js: a syntax error",
                        "deep.js: it is nested",
                        "large.js: it is larger than 1 MB",
                        "application.yml: it is not valid YAML",
                        "bomb.yml: it has more than",
                        "wide.js: it is not UTF-8");
    }

    @Test
    void endsWithALineForEveryClassAndNeverSaysThatAllIsWell() throws Exception {
        write("w.js", WORKER.replace("axios.post", "axios.put"));

        Scan scan = scan();

        assertThat(scan.classes())
                .hasSize(20)
                .extracting(line -> line.defectClass() + " " + line.status())
                .contains("MQ-2 checked", "MQ-5 not applicable", "MQ-10 unread", "RT-1 not applicable");
        assertThat(ScanText.of(scan)).anyMatch(line -> line.startsWith("That proves nothing"));
    }

    @Test
    void theInventoryHasEachOptionWithItsSourceAndEachClientAtItsLockedVersion() throws Exception {
        write("package-lock.json", "{\"packages\": {\"node_modules/amqplib\": {\"version\": \"0.10.4\"}}}");
        write("limits.js", "export const AT_ONCE = 4 * 2;");
        write(
                "w.js",
                "import { AT_ONCE } from './limits.js';\n"
                        + WORKER.replace("(1)", "(AT_ONCE)").replace("\"orders\"", "process.env.QUEUE"));
        ScanFiles.write(scan(), folder);

        JsonNode inventory =
                Json.MAPPER.readTree(folder.resolve("inventory.json").toFile());

        assertThat(inventory.at("/clients/0/version").asText()).isEqualTo("0.10.4");
        assertThat(inventory.at("/consumers/0/queue").asText()).isEqualTo("${QUEUE}");
        assertThat(inventory.at("/consumers/0/variables/0").asText()).isEqualTo("QUEUE");
        assertThat(inventory.at("/consumers/0/options/prefetch"))
                .hasToString("{\"value\":\"8\",\"sources\":[\"limits.js:1\",\"w.js:3\"]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pom.xml        | kafka-clients | <project><properties><k>3.9.1</k></properties><dependencies><dependency><artifactId>kafka-clients</artifactId><version>${k}</version></dependency></dependencies></project>
            build.gradle   | kafka-clients | implementation 'org.apache.kafka:kafka-clients:3.9.1'
            poetry.lock    | kafka-python  | [[package]]~name = "kafka_python"~version = "3.9.1"
            Pipfile.lock   | pika          | {"default": {"pika": {"version": "==3.9.1"}}}
            pyproject.toml | celery        | dependencies = [~  "celery[redis]>=3.9.1",~]
            Gemfile.lock   | sidekiq       | GEM~  specs:~    sidekiq (3.9.1)
            go.mod         | github.com/redis/go-redis | require (~  github.com/redis/go-redis/v9 v3.9.1~)
            shop.csproj    | Confluent.Kafka | <Project><ItemGroup><PackageReference Include="Confluent.Kafka" Version="3.9.1" /></ItemGroup></Project>
            """)
    void readsAVersionFrom(String file, String library, String text) throws Exception {
        write(file, text.replace("~", "\r\n"));

        assertThat(new Versions(new Repository(folder, (language, word) -> 0)).of("src/w", library))
                .contains(new Version(library, "3.9.1", file));
    }

    @Test
    void theSarifMeetsItsSchemaAndUsersTextStaysText() throws Exception {
        write("a b\u001b[2J.js", WORKER.replace("/charges", "/charges/{0}"));
        Scan scan = scan();
        ScanFiles.write(scan, folder);

        JSONObject sarif = new JSONObject(Files.readString(folder.resolve("candidates.sarif")));

        SchemaLoader.load(new JSONObject(new String(
                        getClass()
                                .getResourceAsStream("/schema/sarif-schema-2.1.0.json")
                                .readAllBytes(),
                        UTF_8)))
                .validate(sarif);
        assertThat(sarif.query("/runs/0/results/0/message/text")).asString().contains("/charges/{{0}}");
        assertThat(ScanText.of(scan)).noneMatch(line -> line.contains("\u001b"));
    }

    @Test
    void programsThatLoopOrBranchWithoutEndAreFollowedOnlySoFar() throws Exception {
        write("a.js", "import { b } from './b.js'; export const a = b; // amqp\nclass A extends A {}\nnew A().run();");
        write("b.js", "import { a } from './a.js'; export const b = a; export * from './b.js';");
        write(
                "wide.js",
                WORKER
                        + IntStream.range(0, 17)
                                .mapToObj(i ->
                                        "function f%d() { f%d(); f%2$d(); f%2$d(); f%2$d(); }\n".formatted(i, i + 1))
                                .collect(Collectors.joining()));

        Scan scan = scan();

        assertThat(scan.candidates()).extracting(Candidate::location).containsExactly("wide.js:4");
        assertThat(scan.unread()).containsOnlyKeys("wide.js");
    }

    private Scan scan() throws InterruptedException {
        return Scan.of(folder, folder, path -> true);
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    @Test
    void parsesNoFileWhoseOnlyWordsOfInterestAreInCommentsOrAnotherLanguages() throws Exception {
        write("Lock.java", "/**\n * Will retry, as Kafka does.\n */\nclass Lock { void perform() { signal(); } }");

        assertThat(scan().inventory().facts().repository().parsed()).isEmpty();
    }

    @Test
    void followsFewOfTheObjectsThatMakeMoreOfTheirKind() throws Exception {
        write("Tree.java", """
                class Tree {
                    Tree left;
                    void grow() { this.left = new Tree(); new Tree().size(); new Tree().size(); }
                    Object size() { return left; }
                    void retry() { %s }
                }""".formatted("new Tree().size(); ".repeat(200)));

        assertThat(scan().inventory().facts().traces()).hasSizeLessThan(20);
    }
}
