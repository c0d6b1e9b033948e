package dev.ackcheck.init;

import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Setup;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which servers the program wants TLS from, and under which host names it looks for them. */
final class Transport {
    private static final int MOST_HOSTS = 8;
    private static final Pattern NO_TLS = Pattern.compile(
            "(?i)does not support (SSL|secure|TLS)|SSL (is |connection )?required|secure connection (is )?not available|SERVER_OPT.*_NA|server does not support 'tls'");
    private static final Pattern NO_STARTTLS = Pattern.compile("(?i)STARTTLS");
    private static final Pattern NO_HOST =
            Pattern.compile("ENOTFOUND|EAI_AGAIN|UnknownHost|not known|name resolution|Failed to resolve");
    private static final Pattern REFUSED = Pattern.compile(
            "(?:ECONNREFUSED|Connection refused:) (?:localhost/)?(?:127\\.0\\.0\\.1|::1):(\\d{2,5})\\b");
    private static final Map<String, Integer> PORTS = Map.of("https", 443, "http", 80, "amqps", 5671);

    private final Set<String> tls = new TreeSet<>();
    private final Map<String, Set<String>> hosts = new TreeMap<>();
    private final Map<String, Integer> ports = new TreeMap<>();

    /** A pool may keep quiet about a host that it cannot find, so those of the servers are led here from the start. */
    void leadFixedHosts(Wiring wiring) {
        fixedUrls(wiring).stream()
                .filter(url -> !wiring.byFramework()
                        && wiring.servers()
                                .anyMatch(server -> server.hasSchemeOf(url.toString())
                                        && wiring.clues().addressesOf(server).noneMatch(Address::decides)))
                .limit(MOST_HOSTS)
                .forEach(url -> add(url, wiring));
    }

    /** Returns whether it learnt anything. Only in an isolated run can a host name be led elsewhere. */
    boolean learn(History history, String output, Wiring wiring, boolean isolated) {
        String before = tls + " " + hosts + ports;
        history.events(Setup.WantsTls.class).map(Setup.WantsTls::server).forEach(tls::add);
        // These servers offer TLS, so a client that misses the offer says so and leaves.
        if (NO_TLS.matcher(output).find()) {
            wiring.stores().stream()
                    .filter(Service::takesSql)
                    .map(wiring::keyOf)
                    .filter(tls::add)
                    .findFirst()
                    .ifPresentOrElse(any -> {}, () -> tls.add("broker"));
        }
        if (NO_STARTTLS.matcher(output).find()) {
            tls.add("smtp");
        }
        if (isolated && NO_HOST.matcher(output).find()) {
            List<URI> urls = fixedUrls(wiring);
            List<URI> missed =
                    urls.stream().filter(url -> output.contains(url.getHost())).toList();
            // Not every runtime says which name it missed.
            (missed.isEmpty() ? urls.stream().filter(url -> url.getScheme().equals("https")) : missed.stream())
                    .limit(MOST_HOSTS)
                    .forEach(url -> add(url, wiring));
        }
        REFUSED.matcher(output)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .forEach(port -> wiring.servers()
                        .filter(server -> wiring.clues().fixedPorts(server).contains(port))
                        .findFirst()
                        .ifPresent(server -> ports.putIfAbsent(wiring.keyOf(server), port)));
        return !before.equals(tls + " " + hosts + ports);
    }

    private static List<URI> fixedUrls(Wiring wiring) {
        return wiring.clues().sources().urls().flatMap(Transport::parsed).toList();
    }

    private static Stream<URI> parsed(String url) {
        try {
            return Stream.of(URI.create(url.toLowerCase(Locale.ROOT)))
                    .filter(it -> it.getHost() != null && !it.getHost().equals("localhost"));
        } catch (IllegalArgumentException noUrl) {
            return Stream.empty();
        }
    }

    private void add(URI url, Wiring wiring) {
        Optional<Service> server = wiring.servers()
                .filter(service -> service.hasSchemeOf(url.toString()))
                .findFirst();
        if (server.isPresent() || url.getScheme().startsWith("http")) {
            String key = server.map(wiring::keyOf).orElse("http");
            hosts.computeIfAbsent(key, first -> new TreeSet<>()).add(url.getHost());
            ports.putIfAbsent(
                    key,
                    url.getPort() > 0
                            ? url.getPort()
                            : PORTS.getOrDefault(
                                    url.getScheme(), server.map(Service::port).orElse(0)));
        }
    }

    boolean has(String server) {
        return tls.contains(server);
    }

    /** As lines of YAML. A port that goes with a host name wins over the one given. */
    List<String> keys(String server, Optional<Integer> port) {
        List<String> keys = new ArrayList<>();
        Optional.ofNullable(ports.get(server)).or(() -> port).ifPresent(fixed -> keys.add("listen: " + fixed));
        Optional.ofNullable(hosts.get(server)).ifPresent(names -> keys.add("hosts: " + Yaml.list(List.copyOf(names))));
        if (has(server)) {
            keys.add("tls: true");
        }
        return keys;
    }
}
