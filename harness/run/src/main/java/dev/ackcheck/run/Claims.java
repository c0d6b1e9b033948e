package dev.ackcheck.run;

import dev.ackcheck.oracles.history.Setup.Shares;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Stores;
import dev.ackcheck.spec.Target;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What the trials of one target must take turns at. Two that shared state would take up, or clear, each other's work. */
final class Claims {
    private static final String PORTS = "fixed ports";

    private final Target target;
    private final boolean isolated;
    private final Consumer<String> progress;
    private final String own;
    private final String folder;
    private final Set<String> outside = new LinkedHashSet<>();

    Claims(Target target, boolean isolated, Consumer<String> progress) {
        this.target = target;
        this.isolated = isolated;
        this.progress = progress;
        own = target.file().toString();
        folder = target.folder().toString();
    }

    /** A control has yet to show what the target uses, so it keeps clear of those that are known to use something. */
    synchronized Turns.Claim of(boolean control) {
        declared().forEach(this::uses);
        Set<String> alone = new HashSet<>(outside);
        Set<String> shared = new HashSet<>(control ? Set.of(own, folder, PORTS) : Set.of(own));
        for (String thing : outside) {
            if (thing.startsWith(Shares.PORT)) {
                shared.add(PORTS);
            } else {
                alone.add(folder);
            }
        }
        if (!outside.isEmpty()) {
            alone.add(own);
        }
        return new Turns.Claim(alone, shared);
    }

    /** With nothing beside it that it could clash with. */
    synchronized Turns.Claim alone() {
        Set<String> all = new HashSet<>(outside);
        all.addAll(List.of(own, folder, PORTS));
        return new Turns.Claim(all, Set.of());
    }

    synchronized void uses(String thing) {
        if (outside.add(thing) && outside.size() == 1) {
            progress.accept(target.name() + ": its plays take turns, because of " + thing
                    + (thing.startsWith(Shares.PORT) ? "; under --isolate they need not" : ""));
        }
    }

    /** What a command of the user's touches cannot be seen, so no two targets that have one overlap. */
    private Stream<String> declared() {
        Stream<String> ports = Stream.concat(
                        Stream.of(
                                target.broker().listen(),
                                target.http().listen(),
                                target.ownPort(),
                                target.access().mailPort()),
                        target.stores().all().stream().map(Stores.Asked::listen))
                .filter(port -> port != null && !isolated)
                .map(port -> Shares.PORT + port);
        boolean commands = target.setup() != null
                || !target.effectsOf(Effect.Counted.class::isInstance).isEmpty();
        return Stream.concat(commands ? Stream.of("a setup or effect command") : Stream.empty(), ports);
    }
}
