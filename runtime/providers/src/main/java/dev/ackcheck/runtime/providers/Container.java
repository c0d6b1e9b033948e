package dev.ackcheck.runtime.providers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.command.InspectContainerResponse;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.Frame;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import com.github.dockerjava.api.model.WaitResponse;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.Janitor;
import dev.ackcheck.runtime.relay.Forwarder;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.Server;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.testcontainers.images.builder.Transferable;

/** A server in a container. The engine picks its ports, and each is forwarded to the recipe's own on this loopback. */
final class Container implements Server {
    private static final Recipe.Site SITE = new Recipe.Site("0.0.0.0", "/tmp");
    // Port 0 refuses every connection.
    private static final SocketAddress NOWHERE = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final int STOP_SECONDS = 60;
    private static final int TAIL_LINES = 20;

    private final Engine engine;
    private final DockerClient docker;
    private final String name = "ackcheck-" + UUID.randomUUID();
    private final Janitor janitor = ContainerRemoval.standBy(name);
    private final List<Forwarder> forwarders = new CopyOnWriteArrayList<>();
    private final Map<Integer, SocketAddress> published = new ConcurrentHashMap<>();

    // It is asked often whether it lives, and each inspection would cost the engine a request.
    private volatile CompletableFuture<Boolean> mayHaveEnded = CompletableFuture.completedFuture(true);

    private Container(Engine engine) {
        this.engine = engine;
        docker = engine.client();
    }

    static Container start(Engine engine, Recipe recipe, String image) {
        Recipe.Launch launch = recipe.inContainer(SITE);
        byte[] files = tar(recipe.files(SITE));
        Container container = new Container(engine);
        try {
            container.create(image, launch, recipe.ports(), files);
            container.restart();
            recipe.ports()
                    .forEach(port -> container.forwarders.add(
                            new Forwarder(port, () -> container.published.getOrDefault(port, NOWHERE))));
            return container;
        } catch (RuntimeException e) {
            container.close();
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "The engine could not start " + image + ": " + Engine.wordsOf(e)
                            + ". Check the image, or use --provider local.");
        }
    }

    private void create(String image, Recipe.Launch launch, List<Integer> ports, byte[] files) {
        Ports.Binding anyPort = engine.isOnLoopback() ? Ports.Binding.bindIp("127.0.0.1") : Ports.Binding.empty();
        List<ExposedPort> exposed = ports.stream().map(ExposedPort::tcp).toList();
        docker.createContainerCmd(image)
                .withName(name)
                .withEnv(launch.env().entrySet().stream()
                        .map(variable -> variable.getKey() + "=" + variable.getValue())
                        .toList())
                .withCmd("/bin/sh", "-c", launch.script())
                .withExposedPorts(exposed)
                .withHostConfig(HostConfig.newHostConfig()
                        .withPortBindings(exposed.stream()
                                .map(port -> new PortBinding(anyPort, port))
                                .toList()))
                .exec();
        docker.copyArchiveToContainerCmd(name)
                .withTarInputStream(new ByteArrayInputStream(files))
                .withRemotePath(SITE.folder())
                .exec();
    }

    private static byte[] tar(Map<String, String> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            files.forEach((file, text) -> Transferable.of(text).transferTo(tar, file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public String provider() {
        return ContainersProvider.NAME;
    }

    /** An image for another processor is emulated. */
    @Override
    public Duration startLimit() {
        return Duration.ofMinutes(10);
    }

    @Override
    public boolean alive() {
        if (!mayHaveEnded.isDone()) {
            return true;
        }
        try {
            return Boolean.TRUE.equals(
                    docker.inspectContainerCmd(name).exec().getState().getRunning());
        } catch (NotFoundException removed) {
            return false;
        }
    }

    @Override
    public String lastOutput() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            docker.logContainerCmd(name)
                    .withStdOut(true)
                    .withStdErr(true)
                    .withTail(TAIL_LINES)
                    .exec(new ResultCallback.Adapter<Frame>() {
                        @Override
                        public void onNext(Frame frame) {
                            text.writeBytes(frame.getPayload());
                        }
                    })
                    .awaitCompletion(STOP_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
        return text.toString(UTF_8);
    }

    @Override
    public void pause() {
        docker.pauseContainerCmd(name).exec();
    }

    @Override
    public void resume() {
        docker.unpauseContainerCmd(name).exec();
    }

    @Override
    public void stop() {
        docker.stopContainerCmd(name).withTimeout(STOP_SECONDS).exec();
    }

    /** The engine picks other ports at each start. One that has exited at once has none. */
    @Override
    public void restart() {
        docker.startContainerCmd(name).exec();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        docker.waitContainerCmd(name).exec(new ResultCallback.Adapter<WaitResponse>() {
            @Override
            public void onError(Throwable cutOff) {
                ended.complete(true);
            }

            @Override
            public void onComplete() {
                ended.complete(true);
            }
        });
        mayHaveEnded = ended;
        InspectContainerResponse started = docker.inspectContainerCmd(name).exec();
        started.getNetworkSettings().getPorts().getBindings().forEach((port, bindings) -> Stream.ofNullable(bindings)
                .flatMap(Arrays::stream)
                .findFirst()
                .ifPresent(binding -> published.put(
                        port.getPort(),
                        new InetSocketAddress(engine.host(), Integer.parseInt(binding.getHostPortSpec())))));
    }

    @Override
    public void close() {
        forwarders.forEach(Forwarder::close);
        forwarders.clear();
        // If this fails, the janitor tries again when the JVM ends.
        if (ContainerRemoval.remove(engine, name)) {
            janitor.dismiss();
        }
    }
}
