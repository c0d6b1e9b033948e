package dev.ackcheck.cli;

import dev.ackcheck.brokers.contract.Venue;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.reports.formats.Formats;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.selfcheck.ContractRun;
import dev.ackcheck.selfcheck.Twin;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Proves a provider and its images, with only what the distribution holds. */
@CommandLine.Command(
        name = "selfcheck",
        description = "Runs the broker contract, and a broken and a fixed target, on each broker and store.",
        sortOptions = false)
final class SelfcheckCommand implements Callable<Integer> {
    private static final Pattern IMAGE = Pattern.compile("\\w[\\w./:@-]*");

    @CommandLine.Parameters(paramLabel = "TYPE", description = "The brokers and stores to check. Default: all.")
    private List<String> named = new ArrayList<>();

    @Option(names = "--image", paramLabel = "TYPE=IMAGE", description = "An image in place of a server's default.")
    private Map<String, String> givenImages = new LinkedHashMap<>();

    @CommandLine.Mixin
    private Launcher launcher = new Launcher("ackcheck-selfcheck");

    private final Map<String, String> images = new LinkedHashMap<>();
    private final Scorecard card = new Scorecard();

    @Override
    public Integer call() throws IOException {
        Set<String> known = new LinkedHashSet<>(BrokerType.installed().keySet());
        known.addAll(Twin.STORES);
        List<String> types = named.isEmpty()
                ? List.copyOf(known)
                : named.stream().map(SelfcheckCommand::type).distinct().toList();
        givenImages.forEach((broker, image) -> images.put(type(broker), image));
        Problems problems = new Problems();
        check(known, types, problems);
        if (problems.stopRunInto(launcher.out)) {
            return ExitCode.BAD_INPUT;
        }
        // An image on the local provider would pass without being run.
        boolean needsEngine = !images.isEmpty() || provider().equals(Venue.CONTAINERS.provider());
        boolean containers = !provider().equals(Venue.LOCAL.provider()) && Providers.engineAnswers();
        if (needsEngine && !containers) {
            System.err.println(
                    "No Docker engine answers on this machine, so nothing was checked. Start one and see that \"docker info\" works for this user, or use --provider local"
                            + (images.isEmpty() ? "." : " with no --image."));
            return ExitCode.UNDECIDED;
        }
        launcher.surroundings.choose((containers ? Venue.CONTAINERS : Venue.LOCAL).provider());
        List<String> serving = types.stream()
                .filter(type -> Twin.STORES.contains(type) || passesContract(type))
                .toList();
        if (!serving.isEmpty() && !playTwins(serving)) {
            return ExitCode.UNDECIDED;
        }
        System.out.print(card.text(provider()));
        return card.exitCode();
    }

    private String provider() {
        return launcher.surroundings.provider();
    }

    private static String type(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private void check(Set<String> known, List<String> types, Problems problems) {
        launcher.checkOptions(problems);
        if (launcher.surroundings.isolates()) {
            problems.add("selfcheck runs no code of yours, and takes no --isolate. Remove it.");
        }
        types.stream()
                .filter(broker -> !known.contains(broker))
                .forEach(broker -> problems.add(
                        "There is no broker " + broker + ", and no such store. Use one of " + known + "."));
        images.forEach((broker, image) -> {
            if (!types.contains(broker)) {
                problems.add("--image names " + broker + ", which is not being checked. Use one of " + types + ".");
            } else if (!IMAGE.matcher(image).matches()) {
                problems.add(
                        "--image gives " + broker + " \"" + image + "\". Give an image's name, as in redis:8.8.0.");
            }
        });
        if (!images.isEmpty() && provider().equals(Venue.LOCAL.provider())) {
            problems.add("--image has no effect with --provider local. Remove one of them.");
        }
    }

    /** A verdict from a broker that fails its contract would prove nothing. */
    private boolean passesContract(String broker) {
        if (!ContractRun.covers(broker)) {
            card.skipped(broker, "It has no Java client.", !named.isEmpty() || images.containsKey(broker));
            return false;
        }
        Progress.print(broker + ": contract (" + provider() + " provider)");
        return card.contract(broker, ContractRun.of(broker, new Venue(provider(), images.get(broker))));
    }

    /** Returns false if the run was interrupted. */
    private boolean playTwins(List<String> types) throws IOException {
        List<Path> files = new ArrayList<>();
        // A store's targets need some broker.
        String carrier = types.stream()
                .filter(type -> !types.contains("nats") && !Twin.STORES.contains(type))
                .findFirst()
                .orElse("nats");
        for (String broker : types) {
            for (Twin twin : Twin.values()) {
                files.add(twin.write(
                        launcher.out.resolve("targets"),
                        broker,
                        Twin.STORES.contains(broker) ? carrier : broker,
                        images));
            }
        }
        Problems problems = new Problems();
        List<Target> targets = launcher.check(files, problems);
        if (problems.stopRunInto(launcher.out)) {
            throw new IllegalStateException("the selfcheck's own target files were refused");
        }
        // It is the machine that is judged, and the twins have no timers of their own.
        launcher.quick = true;
        Optional<Launcher.Ended> ended = launcher.launch(
                targets.stream()
                        .map(target -> new Launcher.Check(target, Twin.ORACLE))
                        .toList(),
                Map.of());
        if (ended.isPresent()) {
            Formats.write(ended.get().results(), null, launcher.out);
            types.forEach(broker -> card.twins(broker, ended.get().results().results()));
        }
        return ended.isPresent();
    }
}
