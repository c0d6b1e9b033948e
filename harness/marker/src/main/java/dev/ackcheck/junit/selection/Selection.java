package dev.ackcheck.junit.selection;

import dev.ackcheck.junit.Ackcheck;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.ClasspathRootSelector;
import org.junit.platform.engine.discovery.DirectorySelector;
import org.junit.platform.engine.discovery.FileSelector;
import org.junit.platform.engine.discovery.PackageSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;

/** Ackcheck's share of a request. Other engines get the same selectors, so one that is not ours is no error. */
public record Selection(List<Class<?>> markers, List<Path> files, List<Path> folders, List<UniqueId> ids) {
    public static final String ENGINE_ID = "ackcheck";

    private static final Pattern TARGET_NAME = Pattern.compile("(?i)(.*\\.)?ackcheck\\.ya?ml");

    /** Classes are looked for with the thread's context class loader. */
    public static Selection of(EngineDiscoveryRequest request, UniqueId engine) {
        return new Selection(
                markersOf(request),
                request.getSelectorsByType(FileSelector.class).stream()
                        .map(FileSelector::getPath)
                        .filter(Selection::isTarget)
                        .toList(),
                request.getSelectorsByType(DirectorySelector.class).stream()
                        .map(DirectorySelector::getPath)
                        .toList(),
                request.getSelectorsByType(UniqueIdSelector.class).stream()
                        .map(UniqueIdSelector::getUniqueId)
                        .filter(id -> id.hasPrefix(engine))
                        .toList());
    }

    public boolean isEmpty() {
        return markers.isEmpty()
                && files.isEmpty()
                && ids.isEmpty()
                && folders.stream().noneMatch(Selection::mayHoldTarget);
    }

    private static List<Class<?>> markersOf(EngineDiscoveryRequest request) {
        Predicate<String> wanted = Filter.composeFilters(request.getFiltersByType(ClassNameFilter.class))
                .toPredicate();
        Predicate<Class<?>> marked = type -> type.isAnnotationPresent(Ackcheck.class);
        List<Class<?>> markers = new ArrayList<>();
        request.getSelectorsByType(ClassSelector.class).stream()
                .<Class<?>>map(ClassSelector::getJavaClass)
                .filter(marked)
                .forEach(markers::add);
        for (PackageSelector selector : request.getSelectorsByType(PackageSelector.class)) {
            markers.addAll(ReflectionSupport.findAllClassesInPackage(selector.getPackageName(), marked, wanted));
        }
        for (ClasspathRootSelector selector : request.getSelectorsByType(ClasspathRootSelector.class)) {
            markers.addAll(
                    ReflectionSupport.findAllClassesInClasspathRoot(selector.getClasspathRoot(), marked, wanted));
        }
        return List.copyOf(markers);
    }

    private static boolean mayHoldTarget(Path folder) {
        try (Stream<Path> paths = Files.walk(folder.toRealPath())) {
            return Files.isRegularFile(folder) || paths.anyMatch(Selection::isTarget);
        } catch (IOException | UncheckedIOException unreadable) {
            // The engine says what is wrong with it.
            return true;
        }
    }

    private static boolean isTarget(Path file) {
        return TARGET_NAME.matcher(file.toFile().getName()).matches();
    }
}
