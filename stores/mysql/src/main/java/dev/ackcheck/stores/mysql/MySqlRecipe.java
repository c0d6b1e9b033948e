package dev.ackcheck.stores.mysql;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A new server that never waits for the disk, and on which only the owner's account can log in. */
record MySqlRecipe(ServerSettings settings, Account owner) implements Recipe {
    private static final String PINNED = "9.6.0";
    private static final String PINNED_MARIADB = "10.11";
    private static final Map<String, String> TUNING = Map.of(
            "innodb_flush_log_at_trx_commit", "0",
            "innodb_doublewrite", "0",
            "innodb_buffer_pool_size", "64M",
            "innodb_file_per_table", "0",
            "innodb_use_native_aio", "0",
            "performance_schema", "0",
            "max_connections", "1000",
            "character_set_server", "utf8mb4",
            "default_time_zone", "+00:00");
    private static final String SERVE = """
            server() { "${BIN:+$BIN/}%s" --defaults-file="$FOLDER/my.cnf" --user="$(id -un)" "$@"; }
            %s || exit
            server --init-file="$FOLDER/owner.sql"
            """;
    private static final String CREATE_MYSQL = "server --initialize-insecure";
    /** What mariadb-install-db does, which needs a program of the client's package. */
    private static final String CREATE_MARIADB = """
            for share in "${BIN:-/usr/sbin}/../share/mariadb" "${BIN:-/usr/sbin}/../share/mysql"; do [ -d "$share/english" ] && break; done
            echo "lc_messages_dir=$share" >>"$FOLDER/my.cnf"
            mkdir "$FOLDER/data"
            { echo 'create database mysql;'; echo 'use mysql;'; cat "$share"/m*_system_tables.sql; } | server --bootstrap""";

    @Override
    public List<Integer> ports() {
        return List.of(owner.port());
    }

    @Override
    public Map<String, String> files(Site site) {
        Map<String, String> wiring = Map.of(
                "bind_address",
                site.bindAddress(),
                "port",
                Integer.toString(owner.port()),
                "datadir",
                site.folder() + "/data",
                "tmpdir",
                site.folder(),
                "socket",
                "socket",
                "secure_file_priv",
                site.folder(),
                "skip_name_resolve",
                "1",
                "loose_mysqlx",
                "0");
        String account = "'" + owner.user() + "'@'%'";
        return Map.of(
                "my.cnf",
                settings.merge(TUNING, wiring).entrySet().stream()
                        .map(entry -> entry.getKey() + "=\""
                                + entry.getValue().replace("\\", "\\\\").replace("\"", "\\\"") + "\"\n")
                        .collect(joining("", "[mysqld]\nskip-log-bin\n", "")),
                "owner.sql",
                "create user " + account + " identified by '" + owner.password() + "';\ngrant all on *.* to " + account
                        + " with grant option;\ndrop user if exists 'root'@'localhost';\n");
    }

    @Override
    public Launch local(Site site, Programs programs) {
        Path bin = programs.folderOf(new Programs.Native(
                program(),
                List.of(program(), "--version"),
                asked(),
                mariadb() ? null : version(),
                mariadb() ? List.of("/usr/sbin") : List.of(),
                mariadb() ? "mariadb-server-core liburing2 libaio1 libnuma1" : "mysql-server"));
        return new Launch(
                script(),
                Map.of(
                        "BIN",
                        bin.toString(),
                        "FOLDER",
                        site.folder(),
                        "LD_LIBRARY_PATH",
                        Programs.librariesBeside(bin)));
    }

    @Override
    public String image() {
        return (mariadb() ? "mariadb:" : "mysql:") + version();
    }

    @Override
    public Launch inContainer(Site site) {
        return new Launch(script(), Map.of("FOLDER", site.folder()));
    }

    private String script() {
        return SERVE.formatted(program(), mariadb() ? CREATE_MARIADB : CREATE_MYSQL);
    }

    private boolean mariadb() {
        return Objects.requireNonNullElse(settings.version(), "").matches("(?i)mariadb(-.*)?")
                || Objects.requireNonNullElse(settings.image(), "").contains("mariadb");
    }

    private String program() {
        return mariadb() ? "mariadbd" : "mysqld";
    }

    private String asked() {
        return Objects.requireNonNullElse(settings.version(), "").replaceFirst("(?i)^(mysql|mariadb)(-|$)", "");
    }

    private String version() {
        return !asked().isEmpty() ? asked() : mariadb() ? PINNED_MARIADB : PINNED;
    }
}
