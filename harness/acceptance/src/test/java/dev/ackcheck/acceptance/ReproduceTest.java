package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ResourceLock(Built.MATRIX)
@Order(Built.SHORT)
class ReproduceTest {
    private static final String LOST_ACK = "ackcheck-results/mail/reproduce/lost-ack.schedule.json";

    @TempDir
    Path folder;

    private Shop shop;

    @BeforeEach
    void openTheShop() throws IOException {
        shop = Shop.in(folder);
    }

    @Test
    void findsADuplicateThatOnlyTheIncidentsMessageHasAndReplaysItUntilItIsFixed() throws IOException {
        Files.writeString(folder.resolve("incident.json"), "{\"express\": true, \"id\": \"ord-4711\"}");

        assertThat(shop.ackcheck(1, "reproduce mail --message incident.json --header origin=app"))
                .contains(
                        "crashed while its ack",
                        "2 times instead of 1 for message ord-4711",
                        "ackcheck replay " + LOST_ACK);
        shop.ackcheck(1, "replay " + LOST_ACK);

        shop.service("mail", "keys-all", "send.js");
        shop.ackcheck(0, "replay " + LOST_ACK);
        shop.ackcheck(1, "report ackcheck-results --out again");
    }

    @Test
    @Tag("full")
    void aConfirmedPlayOfARunReplaysAndCanStopBeforeItsFault() throws IOException {
        String schedule = "ackcheck-results/billing/V292/lost-ack.schedule.json";
        assertThat(shop.ackcheck(1, "run billing --oracle V292")).contains("ackcheck replay " + schedule);

        Cli paused =
                new Cli(folder, Map.of(), "replay", schedule, "--pause", "--quick", "--provider=" + EngineRun.PROVIDER);
        paused.await(() -> paused.output().contains("press Enter"));
        Matcher worker = Pattern.compile("process (\\d+) .*worker.js").matcher(paused.output());
        assertThat(worker.find()).as(paused.output()).isTrue();
        assertThat(ProcessHandle.of(Long.parseLong(worker.group(1)))).isPresent();
        assertThat(shop.results("ackcheck-replay").results()).isEmpty();
        paused.type("\n");

        assertThat(paused.exitCode()).isEqualTo(1);
        assertThat(shop.results("ackcheck-replay").coverage()).isEmpty();
    }

    @Test
    void aTargetThatRemembersTheIncidentBetweenTrialsHasLostNothing() throws IOException {
        Files.writeString(folder.resolve("incident.json"), "{\"id\": \"ord-4711\", \"remember\": \"seen\"}");

        assertThat(shop.ackcheck(3, "reproduce mail --message incident.json --symptom loss"))
                .contains("clear that in setup");
    }

    @Test
    @Tag("full")
    void findsALossThatTakesTwoCrashes() throws IOException {
        shop.service("mail", "tries-twice", "send.js");

        assertThat(shop.ackcheck(1, "reproduce mail --symptom loss --budget 600"))
                .containsPattern("kill-before-charge\\+kill-before-charge +CONFIRMED");
        assertThat(shop.results("ackcheck-results").results().get(0).plays())
                .extracting(Result.PlayResult::play)
                .doesNotHaveDuplicates();
    }

    @Test
    @Tag("full")
    void findsARaceOnARow() throws IOException {
        Cell cell = new Cell("nats", Oracle.V303, Verdict.CONFIRMED, "db/billing.js", List.of("checks"));
        Path target = Cell.write(List.of(cell), Cell::name, Cell::targetFile)
                .get(0)
                .file()
                .toAbsolutePath();

        Cli cli = new Cli(folder, Map.of(), "reproduce", target.toString(), "--provider=" + EngineRun.PROVIDER);

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        assertThat(cli.output()).contains("published again while \"ledger\" was under way");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reproduce .                                | holds 3 target files
            reproduce mail --symptom herd              | duplicate or loss
            reproduce mail --key k                     | --message
            reproduce mail --message mail/send.js      | Give --id
            reproduce mail --message mail/send.js --id é | 1 to 200
            replay mail/ackcheck.yaml                  | not valid JSON
            """)
    void badInputStartsNothing(String command, String hint) throws IOException {
        assertThat(shop.ackcheck(2, command)).contains(hint).doesNotContain("starting", "\tat ");
    }
}
