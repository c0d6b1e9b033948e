package dev.ackcheck.stores.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;

/** node-postgres, in a process that ends with its input. */
final class NodeWriter implements Writer {
    private static final Path PROJECT = install();

    private final Process node;
    private final BufferedReader answers;
    private final boolean explicit;

    NodeWriter(String url, boolean explicit) throws IOException {
        this.explicit = explicit;
        node = new ProcessBuilder("node", "client.cjs", url)
                .directory(PROJECT.toFile())
                .redirectErrorStream(true)
                .start();
        answers = node.inputReader(UTF_8);
    }

    private static Path install() {
        try {
            Path project = Files.createDirectories(Path.of("target", "node"));
            for (String name : List.of("package.json", "package-lock.json", "client.cjs")) {
                Files.write(project.resolve(name), Files.readAllBytes(Path.of("src/test/node", name)));
            }
            Output output = Output.unsaved();
            OptionalInt code =
                    ProcessTree.run(List.of("npm", "ci"), project, System.getenv(), output, Duration.ofMinutes(5));
            assertThat(code).as(output.tail()).hasValue(0);
            return project;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public CompletableFuture<String> write(String id) {
        String insert = "insert into ledger values ($1)\t" + id;
        return CompletableFuture.supplyAsync(
                () -> explicit ? inTransaction(insert) : ask(insert), task -> new Thread(task).start());
    }

    private String inTransaction(String insert) {
        ask("begin");
        String outcome = ask(insert);
        if (outcome.equals("ok")) {
            return ask("commit");
        }
        ask("rollback");
        return outcome;
    }

    private String ask(String line) {
        try {
            node.getOutputStream().write((line + "\n").getBytes(UTF_8));
            node.getOutputStream().flush();
            return requireNonNullElse(answers.readLine(), "dead");
        } catch (IOException e) {
            return "dead";
        }
    }

    @Override
    public void close() {
        node.destroyForcibly().onExit().join();
    }
}
