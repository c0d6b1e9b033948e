package dev.ackcheck.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each program is scanned without its siblings, as it would stand in a repository of its own. */
class ExamplesTest {
    private static final Path EXAMPLES = Path.of("../examples");
    private static final Path FIELD = Path.of("../harness/acceptance/src/test/field");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amqplib         | durability-broken.js       | durability-fixed.js       | transient-send
            amqplib         | multiple-ack-broken.js     | multiple-ack-fixed.js     | cumulative-ack
            amqplib         | order-broken.js            | order-fixed.js            | endless-requeue
            amqplib         | overflow-broken.js         | overflow-fixed.js         | dropping-limit
            amqplib         | poison-broken.js           | poison-fixed.js           | endless-requeue
            amqplib         | publish-broken.js          | publish-fixed.js          | unconfirmed-send
            aws-sdk-java    | DuplicateBroken.java       | DuplicateFixed.java       | unstable-key
            axios-retry     | backoff-broken.js          | backoff-fixed.js          | no-backoff
            bullmq          | blocking-broken.js         | blocking-fixed.js         | blocked-renewal
            bullmq          | duplicate-broken.js        | duplicate-fixed.js        | no-dedup
            bullmq          | poison-broken.js           | poison-fixed.js           | swallowed-failure
            bullmq          | unawaited-broken.js        | unawaited-fixed.js        | unawaited-effect
            celery          | early_ack_broken.py        | early_ack_fixed.py        | auto-ack
            grpc-java       | RetryCapBroken.java        | RetryCapFixed.java        | retries-permanent-status
            jdk-http-client | DroppedResponseBroken.java | DroppedResponseFixed.java | unsafe-retry
            jnats           | DuplicateBroken.java       | Fixed.java                | unstable-key
            jnats           | EarlyAckBroken.java        | Fixed.java                | ack-first
            jnats           | PoisonBroken.java          | Fixed.java                | endless-requeue
            kafka-java      | DuplicateBroken.java       | DuplicateFixed.java       | no-dedup
            kafka-java      | EarlyCommitBroken.java     | EarlyCommitFixed.java     | unawaited-effect
            kafka-java      | RebalanceBroken.java       | RebalanceFixed.java       | commit-on-timer
            kafka-java      | SlowCallBroken.java        | SlowCallFixed.java        | outlasts-poll
            kafka-java      | AsyncAutoCommit.java       | SyncAutoCommit.java       | unawaited-effect
            kafka-java      | CommitWholeBatch.java      | DuplicateFixed.java       | cumulative-ack
            kafkajs         | duplicate-broken.js        | duplicate-fixed.js        | unstable-key
            kafkajs         | unawaited-broken.js        | unawaited-fixed.js        | unawaited-effect
            lettuce         | DuplicateBroken.java       | Fixed.java                | unstable-key
            lettuce         | PoisonBroken.java          | Fixed.java                | swallowed-failure
            lettuce         | StrandedBroken.java        | Fixed.java                | never-reclaimed
            node-postgres   | dual-write-broken.js       | dual-write-fixed.js       | dual-write
            node-postgres   | projection-broken.js       | projection-fixed.js       | no-dedup
            node-postgres   | relay-broken.js            | relay-fixed.js            | lossy-relay
            rabbitmq-java   | AutoAckBroken.java         | AutoAckFixed.java         | auto-ack
            resilience4j    | BackoffBroken.java         | BackoffFixed.java         | no-backoff
            resilience4j    | RetryCapBroken.java        | RetryCapFixed.java        | retries-everything
            spring-jpa      | BrokenListener.java        | FixedListener.java        | split-inbox
            spring-kafka    | application-broken.properties | application-fixed.properties | bare-deserializer
            spring-kafka    | application-amplification-broken.properties | application-amplification-fixed.properties | layered-retries
            spring-kafka    | application-partial-work-broken.properties | application-partial-work-fixed.properties | repeated-steps
            sqs-consumer    | poison-broken.js           | poison-fixed.js           | swallowed-failure
            sqs-consumer    | unawaited-broken.js        | unawaited-fixed.js        | unawaited-effect
            sqs-consumer    | visibility-broken.js       | visibility-fixed.js       | outlasts-lease
            """)
    void findsTheBrokenOneAndNotItsTwin(String example, String broken, String fixed, String rule) throws Exception {
        assertThat(rulesIn(EXAMPLES.resolve(example), broken)).contains(rule);
        assertThat(rulesIn(EXAMPLES.resolve(example), fixed)).doesNotContain(rule);
    }

    /** A field case takes its fault from an argument. Here that is written into its source. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amqplib-no-prefetch            | process.argv[2] | ""        | "10"      | unbounded-intake
            amqplib-unconfirmed-publish    | process.argv[2] | "plain"   | "confirm" | unconfirmed-send
            spring-kafka-bare-deserializer | args[0].equals("wrapped") | false | true | bare-deserializer
            """)
    void findsAFieldCaseAndNotItsControl(String name, String argument, String bad, String good, String rule)
            throws Exception {
        assertThat(rulesIn(FIELD.resolve(name), "bad", text -> text.replace(argument, bad)))
                .contains(rule);
        assertThat(rulesIn(FIELD.resolve(name), "good", text -> text.replace(argument, good)))
                .doesNotContain(rule);
    }

    private List<String> rulesIn(Path example, String program) throws Exception {
        return rulesIn(example, program, text -> text);
    }

    private List<String> rulesIn(Path example, String program, UnaryOperator<String> edit) throws Exception {
        Path copy = folder.resolve("of-" + program.replace('.', '-'));
        Repository shared = new Repository(example, (language, word) -> 0);
        for (String file : shared.files()) {
            String name = Words.after(file, '/');
            boolean sibling = Words.has(file, "(?i)broken|fixed|/designs/|application-");
            if (name.equals(program) || !sibling) {
                Files.createDirectories(copy.resolve(file).getParent());
                Files.writeString(copy.resolve(file), edit.apply(shared.text(file)));
            }
        }
        Scan scan = Scan.of(copy, copy, path -> true);
        assertThat(scan.unread()).isEmpty();
        return scan.candidates().stream().map(Candidate::rule).toList();
    }
}
