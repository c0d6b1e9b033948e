package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.syntax.Words;
import java.util.stream.Stream;

final class RetriesPermanentStatus extends Rule {
    private static final String PERMANENT =
            "INVALID_ARGUMENT|NOT_FOUND|ALREADY_EXISTS|PERMISSION_DENIED|UNAUTHENTICATED|FAILED_PRECONDITION|UNIMPLEMENTED";
    private static final String SUMMARY = "The gRPC retry policy lists a status that can only come again.";

    RetriesPermanentStatus() {
        super(
                "RT-1",
                Oracle.V304,
                "The server refuses the request for good.",
                "List only UNAVAILABLE, and RESOURCE_EXHAUSTED if the server means it to pass.");
    }

    @Override
    public Stream<Finding> check(Inventory inventory) {
        return Stream.concat(
                inventory.facts().calls("defaultserviceconfig").stream()
                        .flatMap(setup -> setup.options().find("retryablestatuscodes").stream()
                                .flatMap(codes -> codes.value().items().stream()
                                        .filter(code -> Words.is(code.text(), PERMANENT))
                                        .map(code -> Finding.at(code.place(), SUMMARY)
                                                .and(setup.place(), "the channel")))),
                inventory.facts().config().all().stream()
                        .filter(entry ->
                                entry.plainKey().contains("retryablestatuscodes") && Words.is(entry.value(), PERMANENT))
                        .map(entry -> Finding.at(entry.place(), SUMMARY)));
    }
}
