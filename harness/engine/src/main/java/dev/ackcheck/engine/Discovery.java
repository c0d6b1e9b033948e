package dev.ackcheck.engine;

import dev.ackcheck.junit.Ackcheck;
import dev.ackcheck.junit.selection.MarkerDescriptor;
import dev.ackcheck.junit.selection.Selection;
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
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/** Turns selectors into tests. It reads target files and starts nothing, since discovery may run more than once. */
final class Discovery {
    private static final List<Oracle> ALL = List.of(Oracle.values());

    private final EngineDescriptor engine;
    private final Map<UniqueId, TestDescriptor> added = new HashMap<>();
    private final TargetSet targets = new TargetSet();
    private final ContextLoader caller = ContextLoader.current();

    Discovery(UniqueId id) {
        engine = new EngineDescriptor(id, "Ackcheck");
    }

    TestDescriptor resolve(Selection selection) {
        selection.markers().forEach(this::addMarked);
        selection.files().forEach(file -> addTarget(engine, file, Target::chosenOracles));
        selection.folders().forEach(folder -> addAll(engine, folder, TargetFiles::find, Target::chosenOracles));
        selection.ids().forEach(this::addById);
        return engine;
    }

    private void addMarked(Class<?> marker) {
        for (String path : marker.getAnnotation(Ackcheck.class).value()) {
            addAll(markerOf(marker), Path.of(path), TargetSet::findSome, target -> oraclesOf(marker, target));
        }
    }

    private static List<Oracle> oraclesOf(Class<?> marker, Target target) {
        String[] names = marker.getAnnotation(Ackcheck.class).oracles();
        return names.length == 0
                ? target.chosenOracles()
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
                .<Class<?>>flatMap(name ->
                        caller.get(() -> ReflectionSupport.tryToLoadClass(name)).toOptional())
                .filter(type -> type.isAnnotationPresent(Ackcheck.class));
        String file = parts.get(TargetDescriptor.SEGMENT);
        String oracle = parts.get(OracleDescriptor.SEGMENT);
        if (file == null) {
            marker.ifPresent(this::addMarked);
        } else if (parts.containsKey(InquiryDescriptor.SEGMENT)) {
            addTarget(engine, Path.of(file), target -> List.of());
            if (added.get(id.removeLastSegment()) instanceof TargetDescriptor container) {
                child(container, id, inquiry -> new InquiryDescriptor(inquiry, container.target()));
            }
        } else {
            addTarget(
                    marker.map(this::markerOf).orElse(engine),
                    Path.of(file),
                    target -> oracle == null
                            ? marker.map(type -> oraclesOf(type, target)).orElse(target.chosenOracles())
                            : List.of(oracle(oracle, file)));
        }
    }

    private TestDescriptor markerOf(Class<?> marker) {
        return child(
                engine,
                MarkerDescriptor.idOf(engine.getUniqueId(), marker),
                id -> new MarkerDescriptor(engine.getUniqueId(), marker));
    }

    private void addAll(
            TestDescriptor parent,
            Path path,
            Function<Path, List<Path>> finder,
            Function<Target, List<Oracle>> oracles) {
        try {
            finder.apply(path).forEach(file -> addTarget(parent, file, oracles));
        } catch (TargetFileException e) {
            addProblem(parent, path, e);
        }
    }

    private void addTarget(TestDescriptor parent, Path file, Function<Target, List<Oracle>> oracles) {
        try {
            Target target = targets.read(file);
            List<Oracle> chosen = oracles.apply(target);
            UniqueId targetId = TargetDescriptor.idOf(parent.getUniqueId(), file);
            TestDescriptor container = parent instanceof MarkerDescriptor
                    ? parent
                    : child(parent, targetId, id -> new TargetDescriptor(id, target));
            for (Oracle oracle : chosen) {
                child(
                        container,
                        OracleDescriptor.idOf(targetId, oracle),
                        id -> new OracleDescriptor(targetId, target, oracle));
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
