package dev.ackcheck.reports.formats;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.Location;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** What the SARIF of a run and of a scan share. */
public final class SarifParts {
    private SarifParts() {}

    /** One run, with no rules, notifications or results yet. */
    public static ObjectNode log() {
        ObjectNode log = Json.MAPPER
                .createObjectNode()
                .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        run.putObject("tool").putObject("driver").put("name", "Ackcheck").putArray("rules");
        run.putArray("invocations").addObject().put("executionSuccessful", true).putArray("toolExecutionNotifications");
        return log;
    }

    /** {@code here} is the folder that the location's path is from. */
    public static void locate(ObjectNode holder, Location location, Path here) {
        ObjectNode place = holder.putObject("physicalLocation");
        place.putObject("artifactLocation").put("uri", uri(fromRoot(location.path(), here)));
        if (location.line() > 0) {
            place.putObject("region").put("startLine", location.line());
        }
    }

    /** As GitHub reads a path. Outside a repository, it stays as it is. */
    private static String fromRoot(String path, Path here) {
        Path file = here.resolve(path.replace("\0", "")).normalize();
        return Stream.iterate(here, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .filter(file::startsWith)
                .map(root -> root.relativize(file).toString())
                .orElse(path);
    }

    /** In a SARIF message, brackets make links and braces make placeholders. */
    public static String plain(String text) {
        return ConsoleReport.plain(text).replaceAll("[\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
    }

    private static String uri(String path) {
        try {
            // A colon in a first segment would be read as a scheme.
            return new URI(
                            path.startsWith("/") ? "file" : null,
                            null,
                            path.matches("[^/]*:.*") ? "./" + path : path,
                            null)
                    .toASCIIString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
