package dev.ackcheck.runtime.os;

import java.io.File;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where Ackcheck's own classes are, for a child JVM that runs some of them. */
public final class OwnClassPath {
    private OwnClassPath() {}

    /** In a user's build they have a class loader to themselves, and the JVM's class path is the user's. */
    public static List<String> entries() {
        return OwnClassPath.class.getClassLoader() instanceof URLClassLoader own
                ? Stream.of(own.getURLs())
                        .map(url -> Path.of(URI.create(url.toString())).toString())
                        .toList()
                : ofJvm();
    }

    public static List<String> ofJvm() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .toList();
    }
}
