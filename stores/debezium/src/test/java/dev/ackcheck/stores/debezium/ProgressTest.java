package dev.ackcheck.stores.debezium;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgressTest {
    private final Progress progress = new Progress();

    @Test
    void aConnectorThatResumesStreamsBeforeItsFirstChange() {
        progress.accept("INFO PostgresStreamingChangeEventSource - Searching for WAL resume position");

        assertThat(progress.streaming()).isTrue();
    }

    @Test
    void noticesATaskThatDied() {
        progress.accept(
                "ERROR WorkerTask - WorkerSourceTask{id=a-0} Task threw an uncaught and unrecoverable exception.");

        assertThat(progress.failed()).isTrue();
    }

    @Test
    void aQuotedLineIsNoNews() {
        progress.accept("WARN Converter - bad value: ERROR WorkerTask - x");
        progress.accept("WARN Converter - bad value: INFO PostgresStreamingChangeEventSource - Processing messages");

        assertThat(progress.failed()).isFalse();
        assertThat(progress.streaming()).isFalse();
    }
}
