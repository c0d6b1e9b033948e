package dev.ackcheck.init;

import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.payload.Expected;
import dev.ackcheck.scan.payload.Route;
import dev.ackcheck.scan.project.Repository;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The programs of a repository that consume, and those that publish when they are called. */
final class Programs {
    private static final String[] CONSUMING_WORDS = (Expected.LISTENS + "|bullmq").split("\\|", -1);
    private static final Pattern CONSUMES = Pattern.compile(
            "@(" + Expected.LISTENS + ")\\(|(?s)\\bWorker\\b[^;]{0,200}?[\"']bullmq[\"'].*?new Worker[(<]");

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
        Set<String> consuming = inventory.consumers().stream()
                .map(consumer -> repository.serviceOf(consumer.place().path()))
                .collect(Collectors.toSet());
        Stream<String> others = unfollowed(repository).filter(file -> !consuming.contains(repository.serviceOf(file)));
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
                                .flatMap(file -> of(root, repository, file, null)),
                        Route.thatPublish(inventory).flatMap(route -> of(root, repository, route.file(), route)))
                .forEach(program -> programs.putIfAbsent(List.of(program.folder(), program.launch()), program));
        return List.copyOf(programs.values());
    }

    /** Files that seem to consume, for a service in which the scanner could follow no handler. The wire will tell. */
    static Stream<String> unfollowed(Repository repository) {
        return repository.files().stream()
                .filter(file -> file.matches(".*\\.([cm]?[jt]s|java|kt)"))
                .filter(file -> repository.mentions(file, CONSUMING_WORDS)
                        && CONSUMES.matcher(repository.text(file)).find());
    }

    private static Stream<Program> of(Path root, Repository repository, String file, @Nullable Route route) {
        String service = repository.serviceOf(file);
        Path folder = root.resolve(service);
        List<Launch> launches = new Launches(folder).of(file.substring(service.length()), route == null);
        return launches.isEmpty()
                ? Stream.of(new Program(folder, Optional.empty(), route))
                : launches.stream().map(launch -> new Program(folder, Optional.of(launch), route));
    }
}
