package dev.ackcheck.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** Which of a target's broker versions and queues a trial is of. Each is null unless the target file lists several. */
record Variant(@Nullable String version, @Nullable String queue) {
    /** Within the target's results; empty, or ending in a slash. */
    String folder() {
        return (version == null ? "" : "on-" + version + "/")
                + (queue == null
                        ? ""
                        : "from-" + URLEncoder.encode(queue, UTF_8).replace("*", "%2A") + "/");
    }
}
