package dev.ackcheck.handler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The method that {@code java.handler} names. Finding it runs none of the user's code.
 *
 * @param constructor null for a static method
 */
record UserMethod(Method method, @Nullable Constructor<?> constructor) {
    private static final String WRAP = "Write a small method that calls it, and name that in java.handler.";

    /** Says why a method cannot be a handler, and what to do. */
    static final class Unfit extends RuntimeException {
        Unfit(String message) {
            super(message);
        }
    }

    /** The method, with the one instance that serves all messages. */
    record Bound(Method method, @Nullable Object instance) {
        /** Returns once the work is done. A tombstone has no body. */
        void call(byte @Nullable [] body, Map<String, String> headers)
                throws IllegalAccessException, InterruptedException, ExecutionException, InvocationTargetException {
            Object payload =
                    body != null && method.getParameterTypes()[0] == String.class ? new String(body, UTF_8) : body;
            Object returned = method.getParameterCount() == 1
                    ? method.invoke(instance, payload)
                    : method.invoke(instance, payload, headers);
            if (returned instanceof CompletionStage<?> stage) {
                // Not every stage supports toCompletableFuture.
                CompletableFuture.completedFuture(stage)
                        .thenCompose(work -> work)
                        .get();
            } else if (returned instanceof Future<?> future) {
                future.get();
            }
        }
    }

    static UserMethod find(String name, ClassLoader loader) {
        String className = name.substring(0, name.indexOf('#'));
        try {
            Class<?> type = load(className, loader);
            Method method = only(type, name.substring(name.indexOf('#') + 1));
            checkSignature(name, method);
            method.setAccessible(true);
            return new UserMethod(method, Modifier.isStatic(method.getModifiers()) ? null : constructorOf(type));
        } catch (UnsupportedClassVersionError e) {
            throw new Unfit(className + " was compiled for a newer Java than "
                    + Runtime.version().feature() + ". Set java.home to that JDK.");
        } catch (LinkageError e) {
            throw new Unfit(className + " could not be loaded (" + e + "). Put all that it needs on its class path.");
        }
    }

    Bound bind() throws ReflectiveOperationException {
        // A failure here must end the process, and not pass for that of each message.
        Class.forName(
                method.getDeclaringClass().getName(),
                true,
                method.getDeclaringClass().getClassLoader());
        return new Bound(method, constructor == null ? null : constructor.newInstance());
    }

    private static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new Unfit(
                    loader.getResource("BOOT-INF/classes/" + name.replace('.', '/') + ".class") != null
                            ? name
                                    + " is inside a Spring Boot jar, which only its own launcher can load. Use java.project or java.classpath."
                            : "There is no class " + name
                                    + " on the class path. Give its full name, with $ before a nested class, and check java.project, java.jar or java.classpath.");
        }
    }

    private static Method only(Class<?> type, String name) {
        // An override hides the method that it replaces, which comes later.
        Map<List<Class<?>>, Method> overloads = new LinkedHashMap<>();
        methodsOf(type)
                .filter(method -> method.getName().equals(name))
                .forEach(method -> overloads.putIfAbsent(List.of(method.getParameterTypes()), method));
        List<Method> found =
                overloads.values().stream().filter(method -> !method.isBridge()).toList();
        if (found.isEmpty()) {
            String others = methodsOf(type)
                    .filter(method -> !method.isSynthetic() && takesMessage(method))
                    .map(Method::getName)
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining(", "));
            throw new Unfit(type.getName() + " has no method " + name + ". Correct java.handler"
                    + (others.isEmpty() ? "." : "; these take a message: " + others + "."));
        }
        if (found.size() > 1) {
            throw new Unfit(type.getName() + "#" + name + " is overloaded: "
                    + found.stream().map(UserMethod::parameters).sorted().collect(Collectors.joining(" and "))
                    + ". Write a small method that calls one of them, and name that in java.handler.");
        }
        return found.get(0);
    }

    private static Stream<Method> methodsOf(Class<?> type) {
        return Stream.concat(
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods())),
                        Arrays.stream(type.getMethods()).filter(Method::isDefault))
                // The bridge of a generic method hides what it overrides, but one that only makes a method public must
                // not.
                .filter(method -> !(method.isBridge() && takesMessage(method)));
    }

    private static void checkSignature(String name, Method method) {
        if (!takesMessage(method)) {
            throw new Unfit(name + " takes " + parameters(method)
                    + ", but a handler takes a String or a byte[], and then perhaps a Map<String, String> of headers. "
                    + WRAP);
        }
        Class<?> returned = method.getReturnType();
        // Any other value might stand for a failure, or for work that has yet to begin.
        if (!Set.of(void.class, Void.class).contains(returned)
                && !CompletionStage.class.isAssignableFrom(returned)
                && !Future.class.isAssignableFrom(returned)) {
            throw new Unfit(name + " returns " + returned.getSimpleName()
                    + ", but a handler returns void, a CompletionStage or a Future, and throws if it fails. " + WRAP);
        }
    }

    private static boolean takesMessage(Method method) {
        Type[] types = method.getGenericParameterTypes();
        return (types.length == 1 || (types.length == 2 && holdsHeaders(types[1])))
                && (types[0].equals(String.class) || types[0].equals(byte[].class));
    }

    private static boolean holdsHeaders(Type type) {
        return type.equals(Map.class)
                || (type instanceof ParameterizedType map
                        && map.getRawType().equals(Map.class)
                        && Arrays.stream(map.getActualTypeArguments())
                                .map(Type::getTypeName)
                                .allMatch(Set.of("java.lang.String", "java.lang.Object", "?")::contains));
    }

    private static String parameters(Method method) {
        return Arrays.stream(method.getGenericParameterTypes())
                .map(type -> type.getTypeName().replaceAll("\\w+\\.", ""))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static Constructor<?> constructorOf(Class<?> type) {
        Constructor<?> constructor = Arrays.stream(type.getDeclaredConstructors())
                .filter(candidate -> candidate.getParameterCount() == 0 && !Modifier.isAbstract(type.getModifiers()))
                .findFirst()
                .orElseThrow(
                        () -> new Unfit(
                                type.getName()
                                        + " cannot be made with a constructor that takes no arguments. Write a small class that makes one and calls it, and name that in java.handler."));
        constructor.setAccessible(true);
        return constructor;
    }
}
