package dev.ackcheck.runtime.providers;

import static java.util.Objects.requireNonNull;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.Server;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.AbstractWaitStrategy;
import org.testcontainers.images.builder.Transferable;
import org.testcontainers.utility.DockerImageName;

/** Runs the same recipes in containers. Each port keeps its number, and is published on loopback only. */
final class ContainersProvider implements Provider {
    static final String NAME = "containers";
    private static final Recipe.Site SITE = new Recipe.Site("0.0.0.0", "/tmp");

    /** An engine on another host does not count, since its ports would not be on this loopback. */
    static boolean engineAnswers() {
        DockerClientFactory docker = DockerClientFactory.instance();
        return docker.isDockerAvailable() && Set.of("localhost", "127.0.0.1").contains(docker.dockerHostIpAddress());
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Server start(Recipe recipe) {
        String image = Objects.requireNonNullElse(recipe.settings().image(), recipe.image());
        Recipe.Launch launch = recipe.inContainer(SITE);
        Map<String, String> files = recipe.files(SITE);
        List<PortBinding> bindings = recipe.ports().stream()
                .map(port -> new PortBinding(Ports.Binding.bindIpAndPort("127.0.0.1", port), ExposedPort.tcp(port)))
                .toList();
        try {
            GenericContainer<?> container = new GenericContainer<>(DockerImageName.parse(image));
            files.forEach(
                    (name, text) -> container.withCopyToContainer(Transferable.of(text), SITE.folder() + "/" + name));
            container
                    .withEnv(launch.env())
                    .withCommand("/bin/sh", "-c", launch.script())
                    .withCreateContainerCmdModifier(create -> {
                        create.withExposedPorts(bindings.stream()
                                .map(PortBinding::getExposedPort)
                                .toList());
                        requireNonNull(create.getHostConfig()).withPortBindings(bindings);
                    })
                    .waitingFor(new DriverWaits())
                    .start();
            return new Container(container);
        } catch (RuntimeException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "Could not start " + image + " (" + e.getMessage()
                            + "). Check broker.image and broker.version, or use --provider local.");
        }
    }

    /** The driver probes the server itself, as it does on the local provider. */
    private static final class DriverWaits extends AbstractWaitStrategy {
        @Override
        protected void waitUntilReady() {}
    }

    private record Container(GenericContainer<?> container) implements Server {
        @Override
        public boolean alive() {
            return container.isRunning();
        }

        @Override
        public String lastOutput() {
            String logs = container.getLogs();
            return logs.substring(Math.max(0, logs.length() - 2000));
        }

        @Override
        public void pause() {
            container
                    .getDockerClient()
                    .pauseContainerCmd(container.getContainerId())
                    .exec();
        }

        @Override
        public void resume() {
            container
                    .getDockerClient()
                    .unpauseContainerCmd(container.getContainerId())
                    .exec();
        }

        /** Testcontainers' own stop would remove the container, and its data. */
        @Override
        public void stop() {
            container
                    .getDockerClient()
                    .stopContainerCmd(container.getContainerId())
                    .withTimeout(60)
                    .exec();
        }

        @Override
        public void restart() {
            container
                    .getDockerClient()
                    .startContainerCmd(container.getContainerId())
                    .exec();
        }

        @Override
        public void close() {
            container.stop();
        }
    }
}
