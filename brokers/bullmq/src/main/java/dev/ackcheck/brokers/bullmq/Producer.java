package dev.ackcheck.brokers.bullmq;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.spi.Obstacle;
import io.netty.util.NetUtil;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Node process that adds jobs with the target's own bullmq, straight to the server. */
final class Producer implements AutoCloseable {
    /** An add that BullMQ dropped as a duplicate has the id of the earlier job, but not its timestamp. */
    record Added(String id, String timestamp) {}

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PATIENCE_MILLIS = 30_000;

    private final Path project;
    private final Output output = Output.unsaved();
    private final ServerSocket door;
    private final ProcessTree node;
    private @Nullable Socket socket;

    /** Returns at once, so that it loads while the target starts. A target that is sent nothing needs no Node. */
    Producer(Path project, int serverPort) {
        this.project = project.toAbsolutePath().normalize();
        try (InputStream script = requireNonNull(Producer.class.getResourceAsStream("producer.cjs"))) {
            List<String> argv = List.of("node", "-e", new String(script.readAllBytes(), UTF_8));
            door = new ServerSocket(0, 1, NetUtil.LOCALHOST4);
            door.setSoTimeout(20);
            Map<String, String> env = new HashMap<>(System.getenv());
            env.remove("NODE_OPTIONS");
            env.put("ACKCHECK_PORT", Integer.toString(door.getLocalPort()));
            env.put("ACKCHECK_REDIS_PORT", Integer.toString(serverPort));
            node = ProcessTree.start(argv, this.project, env, ProcessTree.NO_INPUT, output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Added> add(Queue queue, List<Outgoing> messages) {
        List<Map<String, Object>> jobs = messages.stream()
                .map(message -> Map.of(
                        "name", message.job().name(),
                        "body", new String(message.bytes(), UTF_8),
                        "opts", message.job().options()))
                .toList();
        JsonNode answer = ask(Map.of("prefix", queue.prefix(), "name", queue.name(), "jobs", jobs));

        List<Added> added = new ArrayList<>();
        answer.path("added")
                .forEach(job -> added.add(new Added(
                        Bytes.of(job.path("id").asText()), job.path("timestamp").asText())));
        return added;
    }

    void retry(StoredJob job) {
        ask(Map.of("prefix", job.queue().prefix(), "name", job.queue().name(), "retry", Bytes.text(job.id())));
    }

    private JsonNode ask(Map<String, Object> request) {
        try {
            Socket open = connected();
            open.getOutputStream().write((JSON.writeValueAsString(request) + "\n").getBytes(UTF_8));
            String line = new BufferedReader(new InputStreamReader(open.getInputStream(), UTF_8)).readLine();
            if (line == null) {
                throw ended();
            }
            JsonNode answer = JSON.readTree(line);
            if (answer.has("error")) {
                throw failure(answer.path("error").asText());
            }
            return answer;
        } catch (IOException e) {
            throw node.alive() ? failure(e.toString()) : ended();
        }
    }

    private Socket connected() throws IOException {
        Instant deadline = Instant.now().plusMillis(PATIENCE_MILLIS);
        while (socket == null) {
            try {
                socket = door.accept();
                socket.setSoTimeout(PATIENCE_MILLIS);
                socket.setTcpNoDelay(true);
            } catch (SocketTimeoutException notYet) {
                if (!node.alive() || Instant.now().isAfter(deadline)) {
                    throw notYet;
                }
            }
        }
        return socket;
    }

    private Obstacle ended() {
        node.close();
        return node.exitCode() == ProcessTree.COMMAND_NOT_FOUND
                ? new Obstacle(
                        Cause.COMMAND_NOT_FOUND,
                        "No node is on PATH. Install Node.js: Ackcheck adds jobs with the target's own bullmq.")
                : failure(output.tail());
    }

    private Obstacle failure(String reason) {
        return new Obstacle(
                Cause.BROKER_UNAVAILABLE,
                "Could not add a job with the target's own bullmq (" + reason + "). Install bullmq and ioredis in "
                        + project + ", as with build: npm ci, and check consumes.from and consumes.message.options.");
    }

    @Override
    public void close() {
        Socket open = socket;
        try (door;
                open) {
            node.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
