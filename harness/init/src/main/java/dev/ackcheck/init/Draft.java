package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.spec.Template;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The target file, as far as it is known. */
record Draft(List<String> command, Path folder, Wiring wiring, Observations observations) {
    static final String GUESS = "GUESS: ";
    static final String MAIL = "mail";

    static String literal(String text) {
        return Template.literal(text).text();
    }

    /** While it is {@code tentative}, it also watches for what may yet turn out to be an effect. */
    String render(boolean tentative) {
        Yaml file = new Yaml()
                .line(
                        "",
                        "Written by ackcheck init. Check each line marked as a guess; the rest was seen on the wire.");
        program(file);
        Map<String, String> settings = Settings.guess(wiring.clues(), observations.queue);
        boolean mails = settings.containsValue("${smtp.host}") && (tentative || observations.mailed);
        settings.values()
                .removeIf(value -> (value.startsWith("${smtp") && !mails)
                        || (value.equals("${queue.url}") && wiring.broker() != Service.SQS));
        env(file, settings);
        broker(file);
        wiring.stores().forEach(store -> store(file, store));
        consumes(file);
        DraftEffects.write(
                file,
                observations,
                mails,
                httpPort(settings).filter(port -> tentative || !observations.calls.isEmpty()));
        return file.toString();
    }

    private void program(Yaml file) {
        List<String> words = command.stream().map(Draft::literal).toList();
        if (words.size() == 3 && words.subList(0, 2).equals(List.of("java", "-jar"))) {
            file.line("java: {jar: " + Yaml.text(words.get(2)) + "}", "sets Spring Boot's properties");
        } else {
            file.line("run: " + Yaml.list(words));
        }
    }

    private void env(Yaml file, Map<String, String> settings) {
        if (!wiring.addresses().isEmpty() || !settings.isEmpty()) {
            file.line("env:");
        }
        wiring.addresses()
                .forEach(address -> file.line(
                        "  " + address.variable() + ": "
                                + Yaml.text(address.placeholder(wiring.keyOf(address.service()))),
                        wiring.seen(address) ? "" : GUESS + "from its name"));
        settings.forEach((name, value) -> file.line("  " + name + ": " + Yaml.text(value), GUESS + "from its name"));
        List<String> unset = wiring.clues().others().entrySet().stream()
                .filter(variable -> variable.getValue().isEmpty() && !settings.containsKey(variable.getKey()))
                .map(Map.Entry::getKey)
                .limit(12)
                .toList();
        if (!unset.isEmpty()) {
            file.line("", "The sources also read " + String.join(", ", unset) + ". Set any that it needs under env.");
        }
    }

    private void broker(Yaml file) {
        Service broker = wiring.broker();
        file.line("broker:")
                .line(
                        "  type: " + wiring.clues().typeOf(broker),
                        wiring.seen(broker) || observations.queueSeen ? "" : GUESS + "the sources name it");
        wiring.fixedPort(broker)
                .ifPresent(port -> file.line(
                        "  listen: " + port,
                        wiring.seen(broker)
                                ? "its address is fixed in code"
                                : GUESS + "no variable seems to give its address"));
        if (broker == Service.NATS && !observations.queueSeen) {
            file.line("", "If it does not create its stream, add topology: {ORDERS: {subjects: [orders.created]}}.");
        }
        if (!observations.missing.isEmpty()) {
            file.line("  topology:");
            observations.missing.forEach(name -> file.line(
                    "    " + Yaml.text(name) + ": {}",
                    GUESS + "it does not create this, so give it the settings that it has in production"));
        }
    }

    private void store(Yaml file, Service store) {
        List<String> keys = new ArrayList<>();
        wiring.fixedPort(store).ifPresent(port -> keys.add("listen: " + port));
        if (store == Service.POSTGRES && Files.isRegularFile(folder.resolve("schema.sql"))) {
            keys.add("schema: schema.sql");
        }
        file.line(
                wiring.keyOf(store) + ": {" + String.join(", ", keys) + "}",
                store == Service.POSTGRES
                        ? GUESS + "its tables come from itself, from schema, or from a setup command"
                        : wiring.seen(store) ? "" : GUESS + "it reads a variable for one");
    }

    private void consumes(Yaml file) {
        file.line("consumes:")
                .line(
                        "  from: " + Yaml.text(literal(observations.queue)),
                        observations.queueSeen ? "" : GUESS + "it was not seen to read this");
        if (observations.group != null) {
            file.line("  group: " + Yaml.text(literal(observations.group)));
        }
        Sources sources = wiring.clues().sources();
        String body = Stream.concat(
                        Stream.concat(Stream.of("id"), sources.idFields().stream())
                                .map(field -> '"' + field + "\": \"${id}\""),
                        sources.mailField().stream().map(field -> '"' + field + "\": \"${id}@example.com\""))
                .collect(joining(", ", "{", "}"));
        file.line("  message:")
                .line(
                        "    body: " + Yaml.text(body),
                        GUESS + "make it a real message, with ${id} in the field that names the work");
        if (wiring.clues().typeOf(wiring.broker()).equals(Service.REDIS.type)) {
            file.line("", "That is sent as one field, body. For others, write fields: {order: ...} in its place.");
        }
    }

    /** A port of this machine that the sources call, where no variable stands for a service. */
    private Optional<Integer> httpPort(Map<String, String> settings) {
        return settings.values().stream().anyMatch(value -> value.startsWith("${http.url}"))
                ? Optional.empty()
                : wiring.clues().sources().ports("http://").stream()
                        .filter(port ->
                                !wiring.clues().fixedPorts(wiring.broker()).contains(port))
                        .findFirst();
    }
}
