package dev.ackcheck.brokers.bullmq;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.contract.Client;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.spi.Waiting;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;

/** A real BullMQ worker and its queues, in a Node process that ends with its input. */
final class NodeClient implements Client {
    private final List<String> received = new CopyOnWriteArrayList<>();
    private final Semaphore done = new Semaphore(0);
    private final Process node;

    NodeClient(Path project, int port, String prefix) {
        try {
            node = new ProcessBuilder("node", "client.cjs", Integer.toString(port), prefix)
                    .directory(project.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
        awaitDone();
    }

    /** Installs another folder's locked packages in a folder of the test's own. */
    static Path install(String name, Path packages) {
        try {
            Path project = Files.createDirectories(Path.of("target", name));
            for (Path file : List.of(
                    packages.resolve("package.json"),
                    packages.resolve("package-lock.json"),
                    Path.of("src/test/node/client.cjs"))) {
                Files.write(project.resolve(file.getFileName()), Files.readAllBytes(file));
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

    private void read() {
        try (BufferedReader lines = node.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.equals("done")) {
                    done.release();
                } else if (line.startsWith("received ")) {
                    received.add(line.substring("received ".length()));
                }
            }
        } catch (IOException killed) {
            // A crash closes the stream under its reader.
        }
    }

    private void awaitDone() {
        Waiting.soon().until(() -> done.tryAcquire());
    }

    private void tell(String line) {
        try {
            node.getOutputStream().write((line + "\n").getBytes(UTF_8));
            node.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<String> poll() {
        return List.copyOf(received);
    }

    @Override
    public void ackAll() {
        tell("ack");
    }

    void failAll() {
        tell("fail");
    }

    @Override
    public void publish(String destination, String body) {
        tell("publish " + destination + " " + body);
        awaitDone();
    }

    @Override
    public void crash() {
        node.destroyForcibly().onExit().join();
    }
}
