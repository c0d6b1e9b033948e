package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Retry;
import dev.ackcheck.scan.inventory.Setting;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;
import java.util.stream.Collectors;

final class RetriesEverything extends RetryRule {
    RetriesEverything() {
        super(
                "RT-1",
                Oracle.V304,
                "The other side refuses the request for good, as with a 400.",
                "Retry only timeouts, broken connections, 408, 429 and 5xx.");
    }

    @Override
    Optional<Finding> check(Retry retry, Inventory inventory) {
        Setting selective = retry.get(Key.SELECTIVE);
        return retry.remoteCall()
                .filter(call -> selective.is(false)
                        && !call.is(Effect.Medium.MAIL)
                        && (call.is(Effect.Medium.HTTP) || !retry.client().startsWith("bull"))
                        && (failsOnRefusal(call, retry) || Words.is(retry.client(), "Polly|urllib3|got|faraday-retry")))
                .map(call -> Finding.at(
                        selective,
                        retry.place(),
                        "Every failure of " + call.what() + " is retried, a permanent one too."));
    }

    /** Some clients return a 400 as they do a 200. Then it is no failure, unless the code makes it one, or lets only a 5xx be one. */
    private static boolean failsOnRefusal(Effect call, Retry retry) {
        String tests = retry.body().regions(Region.Form.BRANCH).stream()
                .map(branch -> branch.node().words())
                .collect(Collectors.joining(" "));
        boolean returnsIt = call.step().on("fetch|requests|httpx|net/http|client\\.do|httpclient|okhttp|newcall")
                && !call.step().on("axios");
        boolean onlyServers = Words.has(tests, "\\b500\\b|server error")
                && !Words.has(tests, "\\bok\\b|\\b(2|[234]00)\\b")
                && retry.body().calls("raiseforstatus").findAny().isEmpty();
        return !onlyServers
                && (!returnsIt
                        || Words.has(tests, "\\bok\\b|status|success")
                        || retry.body()
                                .calls("raiseforstatus|ensuresuccess.*")
                                .findAny()
                                .isPresent());
    }
}
