package dev.ackcheck.handler;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Starts on the user's class path, so that their code finds all as it would in their own program. The loop and its
 * clients get a class loader to themselves, and only the JDK's types pass between the two.
 *
 * <p>The arguments are {@code Class#method}, Ackcheck's class path, and those of {@link Feed}. With only the first,
 * the method is looked for and nothing is run.
 */
public final class HandlerMain {
    /** The exit code for a method that cannot be used. */
    public static final int UNFIT = 2;

    private HandlerMain() {}

    public static void main(String[] args) throws ReflectiveOperationException, MalformedURLException {
        try {
            UserMethod method = UserMethod.find(args[0], ClassLoader.getSystemClassLoader());
            if (args.length == 1) {
                return;
            }
            serve(method, args[1], List.of(args).subList(2, args.length));
        } catch (UserMethod.Unfit e) {
            System.err.println(e.getMessage());
            System.exit(UNFIT);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            System.err.print(args[0] + " could not be started: ");
            Objects.requireNonNullElse(e.getCause(), e).printStackTrace();
        }
        // The user's threads would keep a JVM alive that consumes nothing.
        System.exit(1);
    }

    private static void serve(UserMethod method, String ownClassPath, List<String> feed)
            throws ReflectiveOperationException, MalformedURLException {
        UserMethod.Bound bound = method.bind();
        ExecutorService worker = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, "handler");
            thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
            return thread;
        });
        BiFunction<byte @Nullable [], Map<String, String>, Future<?>> handler = (body, headers) -> worker.submit(() -> {
            bound.call(body, headers);
            return null;
        });
        List<URL> entries = new ArrayList<>();
        for (String entry : ownClassPath.split(File.pathSeparator, -1)) {
            entries.add(Path.of(entry).toUri().toURL());
        }
        ClassLoader own = new URLClassLoader(entries.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        Thread.currentThread().setContextClassLoader(own);
        own.loadClass(HandlerMain.class.getPackageName() + ".Loop")
                .getMethod("run", List.class, BiFunction.class)
                .invoke(null, feed, handler);
    }
}
