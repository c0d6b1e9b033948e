package dev.ackcheck.brokers.resp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Obstacle;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobListsTest {
    @Test
    void aLengthMeansThatTheJobsWereTaken() {
        assertThat(JobLists.accepted(new Resp("3", List.of(), false))).isTrue();
    }

    @Test
    void aLackOfMemoryIsARefusal() {
        Resp reply = new Resp("OOM command not allowed when used memory > 'maxmemory'.", List.of(), true);

        assertThat(JobLists.accepted(reply)).isFalse();
    }

    @Test
    void anotherErrorDoesNotPassForAFullQueue() {
        Resp reply = new Resp("WRONGTYPE Operation against a key holding the wrong kind of value", List.of(), true);

        assertThatThrownBy(() -> JobLists.accepted(reply))
                .isInstanceOf(Obstacle.class)
                .hasMessageContaining("WRONGTYPE");
    }
}
