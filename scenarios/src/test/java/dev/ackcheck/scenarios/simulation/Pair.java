package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.Oracle;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A model with the defect that its oracle is about, and the same with that mended. */
record Pair(Oracle oracle, String defect, Model broken, Model fixed) {
    static Stream<Pair> all() {
        return Stream.of(CrashModels.pairs(), QueueModels.pairs(), StoreModels.pairs(), CallModels.pairs())
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Pair::oracle));
    }

    static Pair named(String name) {
        return all().filter(pair -> pair.toString().equals(name)).findFirst().orElseThrow();
    }

    static Pair mendedByAKey(Oracle oracle, String defect, Supplier<Model> model) {
        return new Pair(oracle, defect, model.get(), model.get().with(Model.Trait.IDEMPOTENT));
    }

    @Override
    public String toString() {
        return oracle + " " + defect;
    }
}
