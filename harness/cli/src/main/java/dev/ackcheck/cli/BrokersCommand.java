package dev.ackcheck.cli;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.runtime.providers.ServerSource;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Lists the brokers, and fetches their servers ahead of a run. */
@CommandLine.Command(name = "brokers", description = "Lists the brokers, their versions and where they come from.")
final class BrokersCommand implements Runnable {
    private static final String ROW = "%-14s %-8s %-34s %s%n";

    private final Map<String, BrokerType> types = BrokerType.installed();

    @Override
    public void run() {
        list(types.keySet());
    }

    @CommandLine.Command(name = "install", description = "Fetches the local servers that are missing, without root.")
    int install(
            @CommandLine.Parameters(paramLabel = "TYPE", description = "Default: all.") @Nullable List<String> named) {
        Collection<String> names = named == null
                ? types.keySet()
                : named.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        Optional<String> unknown =
                names.stream().filter(name -> !types.containsKey(name)).findFirst();
        if (unknown.isPresent()) {
            System.err.println("There is no broker " + unknown.get() + ". Use one of " + types.keySet() + ".");
            return ExitCode.BAD_INPUT;
        }
        int code = ExitCode.CLEAN;
        for (String name : names) {
            try {
                recipe(name).ifPresent(recipe -> ServerSource.install(recipe, Progress::print));
            } catch (Obstacle e) {
                System.err.println(ConsoleReport.plain(name + ": " + e.getMessage()));
                code = ExitCode.UNDECIDED;
            }
        }
        list(names);
        return code;
    }

    private void list(Collection<String> names) {
        System.out.printf(ROW, "BROKER", "VERSION", "IMAGE", "LOCAL SERVER");
        for (String name : names) {
            ServerSource source = recipe(name)
                    .map(ServerSource::of)
                    .orElse(new ServerSource(null, "none: Ackcheck is the sender", "-"));
            System.out.printf(
                    ROW, name, Objects.requireNonNullElse(source.version(), "-"), source.image(), source.local());
        }
    }

    private Optional<Recipe> recipe(String name) {
        return Optional.ofNullable(types.get(name))
                .filter(BrokerType::hasServer)
                .map(type -> type.recipe(ServerSettings.DEFAULTS));
    }
}
