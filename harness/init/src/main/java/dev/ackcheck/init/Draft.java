package dev.ackcheck.init;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.scan.payload.Route;
import dev.ackcheck.spec.Template;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The target file, as far as it is known.
 *
 * @param route what makes it publish; null for a consumer
 */
record Draft(
        Launch launch,
        Wiring wiring,
        Observations observations,
        Message message,
        Found found,
        @Nullable Route route) {
    /**
     * What the repository's files say.
     *
     * @param version the broker's, where the default will not do
     * @param schema what makes its tables
     * @param source the line that takes the message
     */
    record Found(
            @Nullable String version,
            @Nullable String schema,
            @Nullable String source) {
        static final Found NOTHING = new Found(null, null, null);
    }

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
        launch.write(file);
        file.line("sources: [.]");
        // A JVM can tell the very line that waits for an effect.
        if (found.source() != null && launch.java().isEmpty()) {
            file.line("source: " + Yaml.text(found.source()));
        }
        Map<String, String> settings = Settings.guess(wiring.clues(), observations.queue);
        if (observations.insistsOnSettings) {
            Settings.fillingBlanks(wiring.clues().sources()).forEach((name, value) -> {
                if (wiring.addresses().stream()
                        .noneMatch(address -> address.variable().equals(name))) {
                    settings.putIfAbsent(name, value);
                }
            });
        }
        if (wiring.byFramework() && wiring.stores().stream().anyMatch(Service::isDatabase)) {
            settings.putAll(Settings.keepingTables(wiring.clues().sources()));
        }
        boolean mayMail = settings.containsValue("${smtp.host}")
                || (wiring.byFramework()
                        && wiring.clues().sources().mentions("spring\\.mail|starter-mail|quarkus-mailer"));
        boolean mails = mayMail && (tentative || observations.mailed);
        settings.values()
                .removeIf(value ->
                        value.equals("${queue.url}") && !wiring.broker().offers("queue.url"));
        if (wiring.pushed()) {
            settings.putAll(new Pushes(wiring.clues()).variables());
        }
        // A program may insist on these though this message sends no mail. Nothing listens on port 1.
        settings.replaceAll((name, value) ->
                mails ? value : value.replace("${smtp.host}", "127.0.0.1").replace("${smtp.port}", "1"));
        env(file, settings);
        broker(file);
        wiring.stores().forEach(store -> store(file, store));
        if (route == null) {
            consumes(file);
        } else {
            String port = wiring.byFramework() || settings.containsValue("${port}")
                    ? "${port}"
                    : Integer.toString(route.port());
            file.line("trigger:")
                    .line("  http: "
                            + Yaml.text(route.method() + " http://127.0.0.1:" + port
                                    + literal(route.path()).replaceAll("(?<=/)(:\\w+|[{<][^/]*[}>])", "\\${id}")));
            message.writeAsRequest(file);
        }
        Optional<Integer> httpPort = httpPort(settings).filter(port -> tentative || !observations.calls.isEmpty());
        if (mails && observations.transport.has("smtp")) {
            file.line("smtp: {" + String.join(", ", observations.transport.keys("smtp", Optional.empty())) + "}");
        }
        DraftEffects.write(file, observations, mails, observations.transport.keys("http", httpPort), message.answer());
        if (route != null && observations.outputs.isEmpty()) {
            file.line(
                    "  unseen: {http: POST /ackcheck-unseen}", GUESS + "nothing was seen to be published, so name it");
        }
        return file.toString();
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
        settings.forEach((name, value) ->
                file.line("  " + name + ": " + Yaml.text(value), GUESS + "from its name, or its example"));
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
        if (found.version() != null) {
            file.line("  version: " + found.version(), "a later one refuses its client library");
        }
        if (wiring.pushed()) {
            new Pushes(wiring.clues()).write(file, wiring.byFramework());
            return;
        }
        observations
                .transport
                .keys("broker", wiring.fixedPort(broker))
                .forEach(key -> file.line(
                        "  " + key,
                        !key.startsWith("listen")
                                ? ""
                                : wiring.seen(broker)
                                        ? "its address is fixed in code"
                                        : GUESS + "no variable seems to give its address"));
        if (broker.name().equals("nats") && !observations.queueSeen) {
            file.line("", "If it does not create its stream, add topology: {ORDERS: {subjects: [orders.created]}}.");
        }
        if (!observations.missing.isEmpty() || !observations.exchanges.isEmpty()) {
            file.line("  topology:");
            observations.exchanges.forEach(name -> file.line(
                    "    " + Launch.text(name + ".unread") + ": {bindings: [{exchange: " + Launch.text(name) + "}]}",
                    "only to declare this exchange, which it needs"));
            observations.missing.forEach(name -> file.line(
                    "    " + Yaml.text(name) + ": {}",
                    GUESS + "it does not create this, so give it the settings that it has in production"));
        }
    }

    private void store(Yaml file, Service store) {
        List<String> keys = observations.transport.keys(wiring.keyOf(store), wiring.fixedPort(store));
        String schema = found.schema();
        if (store.takesSql() && schema != null) {
            keys.add("schema: " + Yaml.text(literal(schema)));
        }
        file.line(
                wiring.keyOf(store) + ": {" + String.join(", ", keys) + "}",
                store.takesSql()
                        ? GUESS + "its tables come from itself, from schema, or from a setup command"
                        : wiring.seen(store) ? "" : GUESS + "the sources name one");
    }

    private void consumes(Yaml file) {
        file.line("consumes:")
                .line(
                        "  from: " + Yaml.text(literal(observations.queue)),
                        observations.queueSeen ? "" : GUESS + "it was not seen to read this");
        if (observations.group != null) {
            file.line("  group: " + Yaml.text(literal(observations.group)));
        }
        if (guessesTheQueue()) {
            file.line("  guessed: true", GUESS + "remove this once broker.topology has the queue's real settings");
        }
        message.write(file);
        List<String> others = observations.queues.stream()
                .filter(queue -> !queue.equals(observations.queue))
                .toList();
        if (!others.isEmpty()) {
            file.line(
                    "",
                    "It also reads " + String.join(", ", others) + ". init --queue writes a file for one of those.");
        }
        if (wiring.clues().typeOf(wiring.broker()).equals("redis-streams")) {
            file.line("", "That is sent as one field, body. For others, write fields: {order: ...} in its place.");
        }
    }

    /** A program that is given its queue's URL has not made that queue. */
    private boolean guessesTheQueue() {
        Service broker = wiring.broker();
        return broker.brokers().stream().anyMatch(BrokerType::queueEndsFailures)
                && (observations.missing.contains(observations.queue) || broker.offers("queue.url"));
    }

    /** A port of this machine that the sources call, where no variable stands for a service. */
    private Optional<Integer> httpPort(Map<String, String> settings) {
        return wiring.byFramework() || settings.values().stream().anyMatch(value -> value.startsWith("${http.url}"))
                ? Optional.empty()
                : wiring.clues().sources().ports("http://").stream()
                        .filter(port -> route == null || port != route.port())
                        .filter(port ->
                                !wiring.clues().fixedPorts(wiring.broker()).contains(port))
                        .findFirst();
    }
}
