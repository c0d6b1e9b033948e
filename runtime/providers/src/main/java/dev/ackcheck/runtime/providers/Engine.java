package dev.ackcheck.runtime.providers;

import com.github.dockerjava.api.DockerClient;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.dockerclient.DockerClientProviderStrategy;

/** A Docker engine, found as Testcontainers finds one. Finding it pulls and starts nothing. */
record Engine(DockerClient client, String host) {
    private static final int PATIENCE_SECONDS = 15;

    private static @Nullable CompletableFuture<Optional<Engine>> search;

    /** An engine that accepts a connection and says nothing counts as none. */
    static synchronized Optional<Engine> find() {
        if (search == null) {
            search = CompletableFuture.supplyAsync(Engine::ask, task -> {
                        Thread thread = new Thread(task, "ackcheck-engine");
                        thread.setDaemon(true);
                        thread.start();
                    })
                    .exceptionally(none -> Optional.empty())
                    .completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS);
        }
        return search.join();
    }

    private static Optional<Engine> ask() {
        DockerClientFactory docker = DockerClientFactory.instance();
        return Optional.of(new Engine(
                DockerClientProviderStrategy.getClientForConfig(docker.getTransportConfig()),
                docker.dockerHostIpAddress()));
    }

    /** Whether a port that it publishes on its own loopback can be reached from here. */
    boolean isOnLoopback() {
        return host.equals("localhost") || host.startsWith("127.");
    }

    /** The engine's own words, which its client wraps in a status and in JSON. */
    static String wordsOf(Throwable failure) {
        return ExceptionUtils.getRootCauseMessage(failure)
                .replaceFirst("(?s).*\"message\": ?\"(.*)\"}\\s*", "$1")
                .replace("\\\"", "\"");
    }
}
