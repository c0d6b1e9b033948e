package dev.ackcheck.engine;

import dev.ackcheck.junit.Ackcheck;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetFileException;
import dev.ackcheck.spec.TargetFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.ClasspathRootSelector;
import org.junit.platform.engine.discovery.DirectorySelector;
import org.junit.platform.engine.discovery.FileSelector;
import org.junit.platform.engine.discovery.PackageSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/** Turns selectors into tests. It reads target files and starts nothing, since discovery may run more than once. */
final class Discovery {
    private static final List<Oracle> ALL = List.of(Oracle.values());
    private static final Pattern TARGET_NAME = Pattern.compile("(?i)(.*\\.)?ackcheck\\.ya?ml");

    private final EngineDescriptor engine;
    private final Map<UniqueId, TestDescriptor> added = new HashMap<>();
    private final TargetSet targets = new TargetSet();

    Discovery(UniqueId id) {
        engine = new EngineDescriptor(id, "Ackcheck");
    }

    TestDescriptor resolve(EngineDiscoveryRequest request) {
        Predicate<String> wanted = Filter.composeFilters(request.getFiltersByType(ClassNameFilter.class))
                .toPredicate();
        Predicate<Class<?>> marked = type -> type.isAnnotationPresent(Ackcheck.class);
        Stream.of(
                        request.getSelectorsByType(ClassSelector.class).stream()
                                .<Class<?>>map(ClassSelector::getJavaClass)
                                .filter(marked),
                        request.getSelectorsByType(PackageSelector.class).stream()
                                .flatMap(selector -> ReflectionSupport.streamAllClassesInPackage(
                                        selector.getPackageName(), marked, wanted)),
                        request.getSelectorsByType(ClasspathRootSelector.class).stream()
                                .flatMap(selector -> ReflectionSupport.streamAllClassesInClasspathRoot(
                                        selector.getClasspathRoot(), marked, wanted)))
                .flatMap(Function.identity())
                .forEach(this::addMarked);
        // Other engines get the same selectors, so a file or folder that is not ours is no error.
        request.getSelectorsByType(FileSelector.class).stream()
                .filter(selector ->
                        TARGET_NAME.matcher(selector.getFile().getName()).matches())
                .forEach(selector -> addTarget(engine, selector.getPath(), () -> ALL));
        request.getSelectorsByType(DirectorySelector.class)
                .forEach(selector -> addAll(engine, selector.getPath(), TargetFiles::find, () -> ALL));
        request.getSelectorsByType(UniqueIdSelector.class).stream()
                .map(UniqueIdSelector::getUniqueId)
                .filter(id -> id.hasPrefix(engine.getUniqueId()))
                .forEach(this::addById);
        return engine;
    }

    private void addMarked(Class<?> marker) {
        for (String path : marker.getAnnotation(Ackcheck.class).value()) {
            addAll(markerOf(marker), Path.of(path), TargetSet::findSome, () -> oraclesOf(marker));
        }
    }

    private static List<Oracle> oraclesOf(Class<?> marker) {
        String[] names = marker.getAnnotation(Ackcheck.class).oracles();
        return names.length == 0
                ? ALL
                : Arrays.stream(names)
                        .map(name -> oracle(name, marker.getName()))
                        .toList();
    }

    private static Oracle oracle(String name, String place) {
        return Oracle.named(name)
                .orElseThrow(() ->
                        new TargetFileException(place + ": there is no oracle " + name + ". Use one of " + ALL + "."));
    }

    private void addById(UniqueId id) {
        Map<String, String> parts = new HashMap<>();
        id.getSegments().forEach(segment -> parts.put(segment.getType(), segment.getValue()));
        Optional<Class<?>> marker = Optional.ofNullable(parts.get(MarkerDescriptor.SEGMENT))
                .<Class<?>>flatMap(
                        name -> ReflectionSupport.tryToLoadClass(name).toOptional())
                .filter(type -> type.isAnnotationPresent(Ackcheck.class));
        String file = parts.get(TargetDescriptor.SEGMENT);
        String oracle = parts.get(OracleDescriptor.SEGMENT);
        if (file == null) {
            marker.ifPresent(this::addMarked);
        } else if (parts.containsKey(InquiryDescriptor.SEGMENT)) {
            addTarget(engine, Path.of(file), List::of);
            if (added.get(id.removeLastSegment()) instanceof TargetDescriptor container) {
                child(container, id, inquiry -> new InquiryDescriptor(inquiry, container.target()));
            }
        } else {
            addTarget(
                    marker.map(this::markerOf).orElse(engine),
                    Path.of(file),
                    () -> oracle == null
                            ? marker.map(Discovery::oraclesOf).orElse(ALL)
                            : List.of(oracle(oracle, file)));
        }
    }

    private TestDescriptor markerOf(Class<?> marker) {
        return child(
                engine,
                engine.getUniqueId().append(MarkerDescriptor.SEGMENT, marker.getName()),
                id -> new MarkerDescriptor(id, marker));
    }

    private void addAll(
            TestDescriptor parent, Path path, Function<Path, List<Path>> finder, Supplier<List<Oracle>> oracles) {
        try {
            finder.apply(path).forEach(file -> addTarget(parent, file, oracles));
        } catch (TargetFileException e) {
            addProblem(parent, path, e);
        }
    }

    private void addTarget(TestDescriptor parent, Path file, Supplier<List<Oracle>> oracles) {
        try {
            Target target = targets.read(file);
            List<Oracle> chosen = oracles.get();
            TestDescriptor container = child(
                    parent, TargetDescriptor.idOf(parent.getUniqueId(), file), id -> new TargetDescriptor(id, target));
            for (Oracle oracle : chosen) {
                child(
                        container,
                        OracleDescriptor.idOf(container.getUniqueId(), oracle),
                        id -> new OracleDescriptor(container.getUniqueId(), target, oracle));
            }
        } catch (TargetFileException e) {
            addProblem(parent, file, e);
        }
    }

    private void addProblem(TestDescriptor parent, Path file, TargetFileException problem) {
        child(
                parent,
                TargetDescriptor.idOf(parent.getUniqueId(), file),
                id -> new ProblemDescriptor(id, file, problem));
    }

    private TestDescriptor child(TestDescriptor parent, UniqueId id, Function<UniqueId, TestDescriptor> create) {
        return added.computeIfAbsent(id, absent -> {
            TestDescriptor child = create.apply(id);
            parent.addChild(child);
            return child;
        });
    }
}
