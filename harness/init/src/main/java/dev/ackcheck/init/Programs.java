package dev.ackcheck.init;

import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.payload.Route;
import dev.ackcheck.scan.project.Repository;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The programs of a repository that consume, and those that publish when they are called. */
final class Programs {
    /**
     * One way in which a service is started.
     *
     * @param launch empty if nothing says how
     * @param route what makes it publish; null for a consumer
     */
    record Program(
            Path folder, Optional<Launch> launch, @Nullable Route route) {}

    private Programs() {}

    static List<Program> in(Path root, Inventory inventory) {
        Repository repository = inventory.facts().repository();
        // The scanner has no rules for MicroProfile's listeners, but they can be judged.
        Stream<String> others = repository.files().stream()
                .filter(file -> file.matches(".*\\.(java|kt)")
                        && repository.mentions(file, "Incoming")
                        && repository.text(file).contains("@Incoming("));
        Set<String> served = Stream.concat(
                        inventory.consumers().stream().map(it -> it.place().path()),
                        inventory.producers().stream().map(it -> it.place().path()))
                .map(repository::serviceOf)
                .collect(Collectors.toSet());
        Stream<String> pushed = repository.files().stream()
                .filter(file ->
                        file.matches(".*\\.([cm]?[jt]s|py|rb|java|kt)") && !served.contains(repository.serviceOf(file)))
                .filter(file -> Pushes.areTakenIn(repository.text(file)));
        Map<List<Object>, Program> programs = new LinkedHashMap<>();
        Stream.concat(
                        Stream.concat(
                                        inventory.consumers().stream().map(consumer -> consumer.handler()
                                                .trace()
                                                .root()
                                                .place()
                                                .path()),
                                        Stream.concat(others, pushed))
                                .distinct()
                                .map(file -> of(root, repository, file, null)),
                        Route.thatPublish(inventory).map(route -> of(root, repository, route.file(), route)))
                .forEach(program -> programs.putIfAbsent(List.of(program.folder(), program.launch()), program));
        return List.copyOf(programs.values());
    }

    private static Program of(Path root, Repository repository, String file, @Nullable Route route) {
        String service = repository.serviceOf(file);
        Path folder = root.resolve(service);
        return new Program(folder, new Launches(folder).of(file.substring(service.length()), route == null), route);
    }
}
