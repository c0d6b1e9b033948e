package dev.ackcheck.stores.postgres;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A new cluster that never waits for the disk. */
record PostgresRecipe(ServerSettings settings, Endpoint endpoint) implements Recipe {
    private static final String PINNED = "18.6";
    private static final Map<String, String> TUNING = Map.of(
            "fsync", "off",
            "full_page_writes", "off",
            "wal_level", "logical",
            "autovacuum", "off",
            "jit", "off",
            // Two dozen trials share it, each with several instances that have a pool, and perhaps a connector.
            "max_connections", "1000",
            "max_replication_slots", "32",
            "max_wal_senders", "32",
            "shared_buffers", "32MB",
            "timezone", "UTC");

    /**
     * Postgres refuses root, so root runs it as nobody. If nobody cannot reach the programs or the folder, it keeps the
     * least capability that lets it; the secure bit makes access(2) honour that.
     */
    private static final String LEAVE_ROOT = """
            as=
            if [ "$(id -u)" = 0 ]; then
              chown -R nobody "$FOLDER" || exit
              for keep in '' dac_read_search dac_override none; do
                if [ "$keep" = none ]; then
                  echo 'Postgres refuses root, and setpriv could not run it as nobody. Install util-linux, or run as another user.'
                  exit 1
                fi
                as="setpriv --reuid=$(id -u nobody) --regid=$(id -g nobody) --clear-groups"
                as="$as${keep:+ --securebits=+no_setuid_fixup --inh-caps=+$keep --ambient-caps=+$keep}"
                $as /bin/sh -c 'test -x "$BIN/postgres" && cd "$FOLDER"' 2>/dev/null && break
              done
            fi
            """;

    /** A System V segment outlives a SIGKILL, unless it is marked to go with its last user. */
    private static final String MARK_SEGMENT = """
            (
              until segment=$(sed -n '7s/.* //p' "$FOLDER/data/postmaster.pid") && [ -n "$segment" ]; do sleep 0.02; done
              ipcrm -m "$segment"
            ) >/dev/null 2>&1 &
            """;

    private static final String CREATE_CLUSTER = """
            [ -d "$FOLDER/data" ] || $as "${BIN:+$BIN/}initdb" -D "$FOLDER/data" -U postgres -A password --pwfile="$FOLDER/password" -E UTF8 --locale=C --no-sync >/dev/null || exit
            """;

    private static final String SERVE = """
            exec $as "${BIN:+$BIN/}postgres" -D "$FOLDER/data" -c config_file="$FOLDER/postgresql.conf"
            """;

    @Override
    public List<Integer> ports() {
        return List.of(endpoint.port());
    }

    @Override
    public Map<String, String> files(Site site) {
        Map<String, String> wiring = Map.of(
                "listen_addresses",
                site.bindAddress(),
                "port",
                Integer.toString(endpoint.port()),
                "unix_socket_directories",
                "",
                "data_directory",
                site.folder() + "/data",
                "hba_file",
                site.folder() + "/pg_hba.conf",
                "ssl",
                "off",
                // These two keep shared memory from outliving a kill.
                "dynamic_shared_memory_type",
                "mmap",
                "restart_after_crash",
                "off");
        String conf = settings.merge(TUNING, wiring).entrySet().stream()
                .map(entry -> entry.getKey() + " = '"
                        + entry.getValue().replace("\\", "\\\\").replace("'", "''") + "'\n")
                .collect(joining());
        // A container's published port does not look like loopback to the server.
        return Map.of(
                "postgresql.conf", conf, "pg_hba.conf", "host all all all password\n", "password", endpoint.password());
    }

    @Override
    public Launch local(Site site, Programs programs) {
        String asked = requireNonNullElse(settings.version(), "");
        Path folder = programs.folderOf(new Programs.Native(
                "postgres", List.of("postgres", "--version"), asked, version(), debianFolders(), "postgresql"));
        return new Launch(
                LEAVE_ROOT + CREATE_CLUSTER + MARK_SEGMENT + SERVE,
                // On macOS it dies without a locale that exists there.
                Map.of("BIN", besideInitdb(folder).toString(), "FOLDER", site.folder(), "LC_ALL", "C"));
    }

    @Override
    public String image() {
        return "postgres:" + version();
    }

    @Override
    public Launch inContainer(Site site) {
        return new Launch("as='gosu postgres'\n" + CREATE_CLUSTER + SERVE, Map.of("FOLDER", site.folder()));
    }

    private String version() {
        return requireNonNullElse(settings.version(), PINNED);
    }

    /** The postgres on PATH may be a lone link. */
    private static Path besideInitdb(Path folder) {
        try {
            return requireNonNull(folder.resolve("postgres").toRealPath().getParent());
        } catch (IOException notInstalledYet) {
            return folder;
        }
    }

    /** The newest first. */
    private static List<String> debianFolders() {
        File[] versions = new File("/usr/lib/postgresql").listFiles((parent, name) -> name.matches("\\d\\d"));
        return Arrays.stream(requireNonNullElse(versions, new File[0]))
                .map(version -> version + "/bin")
                .sorted(Comparator.reverseOrder())
                .toList();
    }
}
