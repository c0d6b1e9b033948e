package dev.ackcheck.brokers.bullmq;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Refuses a BullMQ whose scripts the tap does not know, which would otherwise look like a worker that reads nothing. */
final class Release {
    private static final String TOO_OLD = "[0-4]\\..*";

    private Release() {}

    static void check(Path project) {
        Stream.iterate(project.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve("node_modules/bullmq/package.json"))
                .filter(Files::isRegularFile)
                .findFirst()
                .map(Release::versionIn)
                .filter(version -> version.matches(TOO_OLD))
                .ifPresent(version -> {
                    throw new Obstacle(
                            Cause.BROKER_UNAVAILABLE,
                            "The target uses BullMQ " + version
                                    + ", and Ackcheck follows only BullMQ 5 and 6. Upgrade it to be judged.");
                });
    }

    private static String versionIn(Path manifest) {
        try {
            return new ObjectMapper()
                    .readTree(manifest.toFile())
                    .path("version")
                    .asText();
        } catch (IOException e) {
            // Node says what is wrong with it.
            return "";
        }
    }
}
