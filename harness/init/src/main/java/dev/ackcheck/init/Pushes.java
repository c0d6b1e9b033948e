package dev.ackcheck.init;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the sources say of how messages are to be pushed to a program. */
record Pushes(Clues clues) {
    private static final Map<String, String> SIGNATURES = new TreeMap<>(Map.of(
            "hub-signature",
            "github",
            "stripe-signature",
            "stripe",
            "standardwebhooks|[\"'](webhook|svix)-signature",
            "standard"));

    static boolean areTakenIn(String source) {
        Sources file = new Sources(List.of(source));
        return Service.PUSH.usedAs(file).isPresent() && !file.postRoutes().isEmpty();
    }

    String likeliestPath() {
        return clues.sources().postRoutes().stream().findFirst().orElse("/");
    }

    Map<String, String> variables() {
        return clues.others().keySet().stream()
                .filter(name ->
                        signs() && name.matches(".*(SECRET|SIGNING_KEY).*") && !name.matches("AWS_.*|.*CLIENT_SECRET"))
                .collect(Collectors.toMap(name -> name, name -> "${broker.secret}"));
    }

    private boolean signs() {
        return Service.PUSH
                .usedAs(clues.sources())
                .filter(type -> type.placeholders().contains("broker.secret"))
                .isPresent();
    }

    void write(Yaml file, boolean byFramework) {
        Sources sources = clues.sources();
        if (!byFramework && !Settings.guess(clues, "").containsValue("${port}")) {
            sources.find("(?:listen\\(|port ?[=:] ?|\", ?)(\\d{4,5})\\b")
                    .findFirst()
                    .ifPresent(port -> file.line(
                            "  listen: " + port, Draft.GUESS + "the port that it listens on is fixed in code"));
        }
        SIGNATURES.entrySet().stream()
                .filter(known -> sources.mentions(known.getKey()))
                .map(known -> "signature: " + known.getValue())
                .findFirst()
                .or(() -> sources.find("[\"']([a-z-]{0,40}(?:signature|hmac)-?[a-z0-9-]{0,20})[\"']")
                        .filter(header -> header.contains("-"))
                        .findFirst()
                        .map(header ->
                                "signature: " + (sources.mentions("digest\\(.base64|b64encode") ? "base64" : "hex")
                                        + ", signature-header: " + header))
                .filter(any -> signs())
                .ifPresent(
                        keys -> file.line("  config: {" + keys + "}", Draft.GUESS + "from the header that it reads"));
    }
}
