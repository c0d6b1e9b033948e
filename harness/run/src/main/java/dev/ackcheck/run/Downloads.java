package dev.ackcheck.run;

import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.providers.ServerSource;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.debezium.Connector;
import dev.ackcheck.stores.spi.StoreType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Fetches now what the local provider would fetch for a target on first use. */
public final class Downloads {
    private Downloads() {}

    public static void fetch(Target target, Consumer<String> progress) {
        recipes(target).forEach(recipe -> ServerSource.install(recipe, progress));
        if (target.stores().cdc() != null) {
            Providers.programs(progress).classPath(Connector.ARTIFACTS);
        }
    }

    private static List<Recipe> recipes(Target target) {
        List<Recipe> recipes = new ArrayList<>();
        Target.Broker broker = target.broker();
        if (BrokerTypes.of(target).hasServer()) {
            (broker.versions().isEmpty()
                            ? Stream.of(target)
                            : broker.versions().stream().map(target::on))
                    .forEach(edition -> recipes.add(
                            BrokerTypes.of(edition).recipe(edition.broker().settings())));
        }
        target.stores().all().stream()
                .filter(store -> StoreType.named(store.type()).hasServer())
                .forEach(store -> recipes.add(StoreType.named(store.type()).recipe(store.settings())));
        return recipes;
    }
}
