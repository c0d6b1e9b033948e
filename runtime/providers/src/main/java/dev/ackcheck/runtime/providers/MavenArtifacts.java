package dev.ackcheck.runtime.providers;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.context.Runtimes;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Resolves artifacts as the user's own Maven would: same settings, mirrors and local repository. */
final class MavenArtifacts {
    private final Consumer<String> progress;
    private final Map<List<String>, String> resolved = new ConcurrentHashMap<>();

    MavenArtifacts(Consumer<String> progress) {
        this.progress = progress;
    }

    String classPath(List<String> coordinates) {
        return resolved.computeIfAbsent(coordinates, this::resolve);
    }

    private String resolve(List<String> coordinates) {
        progress.accept("resolving " + coordinates.get(0));
        try (Context maven = Runtimes.INSTANCE
                .getRuntime()
                .create(ContextOverrides.create().withUserSettings(true).build())) {
            List<Dependency> roots = coordinates.stream()
                    .map(root -> new Dependency(new DefaultArtifact(root), "runtime"))
                    .toList();
            DependencyRequest request =
                    new DependencyRequest(new CollectRequest(roots, List.of(), maven.remoteRepositories()), null);
            return maven
                    .repositorySystem()
                    .resolveDependencies(maven.repositorySystemSession(), request)
                    .getArtifactResults()
                    .stream()
                    .map(result -> result.getArtifact().getFile().getPath())
                    .collect(joining(File.pathSeparator));
        } catch (DependencyResolutionException | IllegalArgumentException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "Maven could not fetch " + coordinates.get(0) + ". Check broker.version and your Maven settings. "
                            + e.getMessage());
        }
    }
}
