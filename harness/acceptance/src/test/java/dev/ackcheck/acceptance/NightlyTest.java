package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ResourceLock(Built.MATRIX)
@Order(Built.SHORT)
class NightlyTest {
    private static final String RUN = "run --oracle V291,V292 --seed 7 --jobs 3";

    private Shop shop;

    @BeforeAll
    void runWholeAndInThreeShards(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        shop.ackcheck(0, RUN + " --out whole --write-baseline known.json");
        shop.ackcheck(1, RUN + " --out part1 --shard 1/3");
        shop.ackcheck(0, RUN + " --out part2 --shard 2/3");
        shop.ackcheck(1, RUN + " --out part3 --shard 3/3");
    }

    @Test
    void threeShardsMergedEqualOneRun() throws IOException {
        shop.ackcheck(1, "report part3 part1 part2 --out merged");

        ResultsFile merged = shop.results("merged");
        assertThat(merged.results())
                .hasSize(6)
                .map(NightlyTest::withoutTimes)
                .isEqualTo(shop.results("whole").results().stream()
                        .map(NightlyTest::withoutTimes)
                        .toList());
        assertThat(merged.coverage()).isEqualTo(shop.results("whole").coverage());
        assertThat(shop.folder().resolve("merged/billing/V292/lost-ack.log")).exists();
        shop.ackcheck(0, "report merged --out again --baseline known.json");
    }

    private static Tuple withoutTimes(Result result) {
        return Tuple.tuple(
                result.id(),
                result.verdict(),
                result.symptoms(),
                result.severity(),
                result.fix(),
                result.replay(),
                result.broker(),
                result.plays().stream()
                        .map(play -> Tuple.tuple(play.play(), play.verdict(), play.history(), play.effects()))
                        .toList());
    }

    @Test
    void refusesASetOfShardsThatIsNotWhole() throws IOException {
        FileUtils.copyDirectory(
                shop.folder().resolve("part2").toFile(),
                shop.folder().resolve("cut").toFile());
        ResultsFile.of(7, shop.results("part2").results().subList(0, 1))
                .write(shop.folder().resolve("cut"));

        assertThat(shop.ackcheck(2, "report part1 part3 --out refused")).contains("shard 2/3 is missing");
        assertThat(shop.ackcheck(2, "report part1 cut part3 --out refused"))
                .contains("shard 2/3 ended before it judged mail/V292");
        assertThat(shop.ackcheck(2, "report part1 whole --out refused")).contains("not a shard of the same run");
        assertThat(shop.folder().resolve("refused")).doesNotExist();
    }

    @Test
    void onlyANewlyBrokenTargetFailsAgainstTheBaseline(@TempDir Path folder) throws IOException {
        Shop later = Shop.in(folder);
        String run = "run --oracle V292 --jobs 3 --baseline " + shop.folder().resolve("known.json");
        assertThat(later.ackcheck(0, run + " billing")).contains("known: billing/V292");

        later.service("billing", "", "src");
        later.service("mail", "no-key", "send.js");

        assertThat(later.ackcheck(1, run + " billing mail")).contains("new: mail/V292", "fixed: billing/V292");
    }
}
