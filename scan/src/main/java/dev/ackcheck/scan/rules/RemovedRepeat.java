package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Setting;
import java.util.stream.Stream;

final class RemovedRepeat extends Rule {
    RemovedRepeat() {
        super("MQ-11", Oracle.V297, "The job is due for its second run.", "Use upsertJobScheduler.");
    }

    @Override
    public Stream<Finding> check(Inventory inventory) {
        return inventory.producers().stream()
                .filter(producer -> producer.client().equals("bullmq"))
                .flatMap(producer -> inventory.versionOf(producer).filter(version -> version.atLeast(6, 0)).stream()
                        .flatMap(version -> Options.given(producer.step()).find("repeat").stream()
                                .map(repeat -> Finding.at(
                                                repeat.place(),
                                                "From BullMQ 6, add no longer takes repeat, so this job runs once.")
                                        .resting(Setting.byDefault("", "repeat is not an option of add"))
                                        .and(producer.place(), "the add")
                                        .and(new Location(version.file(), 1), version.toString())
                                        .of(producer))));
    }
}
