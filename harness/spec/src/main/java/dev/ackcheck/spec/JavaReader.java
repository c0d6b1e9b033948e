package dev.ackcheck.spec;

import dev.ackcheck.brokers.spi.BrokerType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads {@code java}. */
record JavaReader(Placeholders placeholders) {
    private static final Pattern CLASS_NAME =
            Pattern.compile("\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}.]*");
    private static final Pattern METHOD_NAME =
            Pattern.compile(CLASS_NAME + "#\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");

    JavaLaunch read(Value value) {
        Section java = value.section().known();
        String source = java.atMostOneOf("project", "jar", "classpath").orElse("");
        if (!source.equals("project")) {
            java.refuse("needs a project", "module");
        }
        if (java.atMostOneOf("main", "handler").equals(Optional.of("handler"))) {
            return handler(java, source);
        }
        if (source.equals("jar")) {
            java.refuse("is taken from the jar's manifest", "main");
        }
        return new JavaLaunch(
                java.optional("home").map(JavaReader::path).orElse(null),
                code(java, source),
                java.optional("jar")
                        .map(jar -> List.of("-jar", path(jar)))
                        .orElseGet(() -> List.of(mainClass(java.required("main", "com.acme.App")))),
                java.list("options", this::word),
                java.list("args", this::word),
                null);
    }

    private JavaLaunch handler(Section java, String source) {
        java.refuse("is for a main class; a handler takes its settings from env or options", "args");
        Value handler = java.get("handler");
        String name = handler.text().strip();
        if (!METHOD_NAME.matcher(name).matches()) {
            throw handler.invalid(
                    "Give a class's full name and a method, with no spaces, as in com.acme.Orders#handle");
        }
        return new JavaLaunch(
                java.optional("home").map(JavaReader::path).orElse(null),
                java.optional("jar")
                        .<JavaLaunch.Code>map(jar -> new JavaLaunch.Code.Listed(List.of(path(jar))))
                        .orElseGet(() -> code(java, source)),
                List.of(),
                java.list("options", this::word),
                List.of(),
                name);
    }

    /** A handler must be a consumer, of a broker that has a Java client. */
    static void checkHandlers(Section root, BrokerType broker, List<Program> programs) {
        for (Program program : programs) {
            Section entry =
                    program.name().isEmpty() ? root : root.section("processes").section(program.name());
            entry.section("java").optional("handler").ifPresent(handler -> {
                if (!program.is(Program.Role.CONSUMER)) {
                    throw handler.error(
                            "is called for each message, but this process consumes nothing",
                            "Add consumes, or use main");
                }
                // A message would wait there for ever, and pass for a stall.
                root.section("consumes").refuse("is not read by a handler's loop", "retry");
                if (!broker.hasJavaClient()) {
                    throw handler.error(
                            "cannot be used with " + broker.name() + ", which has no Java client",
                            "Start the worker with run");
                }
            });
        }
    }

    private static JavaLaunch.Code code(Section java, String source) {
        return switch (source) {
            case "project" ->
                new JavaLaunch.Code.Project(
                        path(java.get(source)),
                        java.optional("module").map(JavaReader::path).orElse(""));
            case "jar", "classpath" -> new JavaLaunch.Code.Listed(java.list("classpath", JavaReader::path));
            default -> new JavaLaunch.Code.OfTheTest();
        };
    }

    private static String mainClass(Value value) {
        String name = value.text().strip();
        if (!CLASS_NAME.matcher(name).matches() || name.endsWith(".java") || name.endsWith(".class")) {
            throw value.invalid("Give a class's full name, as in com.acme.App");
        }
        return name;
    }

    private static String path(Value value) {
        return Placeholders.nonBlankLiteral(ProcessReader.withoutNul(value));
    }

    private Template word(Value value) {
        return placeholders.template(ProcessReader.withoutNul(value));
    }
}
