package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** Three small services on NATS: orders acks first, billing sends no key, and mail is right. */
record Shop(Path folder) {
    private static final Path PROGRAMS = Path.of("src/test/matrix").toAbsolutePath();

    static Shop in(Path folder) throws IOException {
        Shop shop = new Shop(folder);
        shop.service("orders", "acks-first", "\"src/**/*.js\"", "src/worker.js");
        shop.service("billing", "no-key", "src", "src/charge.js", "src/refund.js");
        shop.service("mail", "", "send.js", "send.js");
        return shop;
    }

    void service(String name, String traits, String sources, String... files) throws IOException {
        for (String file : files) {
            FileUtils.touch(folder.resolve(name).resolve(file).toFile());
        }
        Files.writeString(folder.resolve(name).resolve("ackcheck.yaml"), """
                sources: [%s]
                build: test -d "%2$s/node_modules/nats" || npm ci --prefix "%2$s"
                run: node "%2$s/worker.js" nats %3$s
                env: {BROKER_URL: "${broker.url}", HTTP_URL: "${http.url}", LEASE_MS: 30000}
                broker: {type: nats, topology: {orders: {}}}
                consumes: {from: orders, identity: broker}
                effects:
                  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
                """.formatted(sources, PROGRAMS, traits));
    }

    /** Runs a command to its end, quick since these programs have no timers, and returns its output. */
    String ackcheck(int exitCode, String command) throws IOException {
        String provider = command.startsWith("report") ? "" : " --quick --provider=" + EngineRun.PROVIDER;
        Cli cli = new Cli(folder, Map.of(), (command + provider).split(" "));
        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(exitCode);
        return cli.output();
    }

    ResultsFile results(String out) {
        return ResultsFile.read(folder.resolve(out));
    }
}
