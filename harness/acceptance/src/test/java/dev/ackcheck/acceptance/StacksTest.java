package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Schema registries with their real clients, and init on a program of each newer stack. */
@Tag("full")
@ResourceLock(Built.EXAMPLES)
@Order(Built.SHORT)
class StacksTest {
    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> eachGetsTheVerdictThatItPromises() {
        List<Expectation> targets = Expectation.under(Path.of("src/test/stacks"));
        return EngineRun.of("stacks", targets, false).checks(targets);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            pymysql/early-ack       | .venv/bin/python early_ack_broken.py    | from `ledger` where `order_id` = :id
            pymongo/duplicate       | .venv/bin/python duplicate_broken.py    | collection: ledger
            confluent-kafka/poison  | .venv/bin/python poison_broken.py       | schema: order.avsc
            celery-redis/early-ack  |                                         | name: broken.charge_order
            sidekiq/partial-work    |                                         | name: CheckoutJob
            webhook/early-answer    | .venv/bin/python early_answer_broken.py | signature: github
            """)
    void initWritesAFileThatFindsTheDefect(String name, String command, String line) throws IOException {
        Expectation example = Expectation.of(Expectation.ROOT.resolve("examples/" + name + "-broken.ackcheck.yaml"));
        Target target = new TargetSet().read(example.file());
        Commands.build(target, target.build(), folder.resolve("build.log"));
        FileUtils.copyDirectory(
                target.folder().toFile(),
                folder.toFile(),
                file -> file.isFile() && !file.getName().matches(".*(fixed.*|yaml)"));
        if (Files.exists(target.folder().resolve(".venv"))) {
            Files.createSymbolicLink(folder.resolve(".venv"), target.folder().resolve(".venv"));
        }

        assertThat(initThenConfirm(
                        example.oracle(), command == null ? List.of() : List.of(("-- " + command).split(" "))))
                .contains(line);
    }

    @Test
    void underIsolationAHostThatIsFixedInCodeLeadsToAckcheck() throws IOException {
        Path amqplib = Expectation.ROOT.resolve("examples/amqplib");
        Target installs = new TargetSet().read(amqplib.resolve("poison-fixed.ackcheck.yaml"));
        Commands.build(installs, installs.build(), folder.resolve("build.log"));
        Files.createSymbolicLink(folder.resolve("node_modules"), amqplib.resolve("node_modules"));
        Files.copy(Path.of("src/test/fixed-hosts/worker.js"), folder.resolve("worker.mjs"));
        String hosts = Files.readString(Path.of("/etc/hosts"));

        assertThat(initThenConfirm(Oracle.V292, List.of("--", "node", "worker.mjs")))
                .contains(
                        "hosts: [mq.shop.test]",
                        "listen: 5671",
                        "hosts: [payments.shop.test]",
                        "listen: 443",
                        "tls: true");
        assertThat(Path.of("/etc/hosts")).hasContent(hosts);

        Cli outside = new Cli(folder, Map.of(), "run", "--oracle", "V292", "--quick");
        assertThat(outside.exitCode()).isEqualTo(3);
        assertThat(outside.output()).contains("would reach the real mq.shop.test", "--isolate");
    }

    private String initThenConfirm(Oracle oracle, List<String> command) throws IOException {
        Cli init = new Cli(
                folder,
                Map.of(),
                Stream.concat(Stream.of("init", "--isolate"), command.stream()).toArray(String[]::new));
        Path file = folder.resolve("ackcheck.yaml");
        assertThat(init.exitCode())
                .as("%s%s", init.output(), Files.exists(file) ? Files.readString(file) : "")
                .isZero();

        Cli run = new Cli(folder, Map.of(), "run", "--isolate", "--oracle", oracle.toString(), "--quick");
        assertThat(run.exitCode())
                .as("%s%s", run.output(), Files.readString(file))
                .isEqualTo(1);
        assertThat(run.output()).doesNotContain("a server on port");
        return Files.readString(file);
    }
}
