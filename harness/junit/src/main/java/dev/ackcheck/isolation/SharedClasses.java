package dev.ackcheck.isolation;

import java.util.List;

/** The parent of the engine's loader: the JDK, and the few classes that the engine and the build must agree on. */
final class SharedClasses extends ClassLoader {
    private static final List<String> PACKAGES =
            List.of("org.junit.platform.", "org.opentest4j.", "dev.ackcheck.junit.");

    static {
        registerAsParallelCapable();
    }

    private final ClassLoader project;

    SharedClasses(ClassLoader project) {
        super("ackcheck-shared", getPlatformClassLoader());
        this.project = project;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (PACKAGES.stream().noneMatch(name::startsWith)) {
            throw new ClassNotFoundException(name);
        }
        return project.loadClass(name);
    }
}
