package dev.ackcheck.runtime.os;

import static dev.ackcheck.runtime.os.FreePorts.BLOCKS;
import static dev.ackcheck.runtime.os.FreePorts.FIRST;
import static dev.ackcheck.runtime.os.PortBlocks.KEPT;
import static dev.ackcheck.runtime.os.PortBlocks.SIZE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PortBlocksTest {
    @Test
    void twoRunsThatStartAtTheSamePlaceShareNoPort() {
        try (PortBlocks one = new PortBlocks(FIRST, BLOCKS, 7);
                PortBlocks other = new PortBlocks(FIRST, BLOCKS, 7)) {
            assertThat(IntStream.range(0, KEPT * (SIZE - 1)).flatMap(i -> IntStream.of(one.next(), other.next())))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aLongRunGivesUpOldBlocksAndStaysBelowTheEphemeralRange() {
        try (PortBlocks run = new PortBlocks(FIRST, BLOCKS, 0)) {
            assertThat(IntStream.generate(run::next).limit(2L * BLOCKS * SIZE))
                    .allMatch(port -> port > FIRST && port < 32_768);
        }
    }

    @Test
    void saysSoWhenOtherRunsHoldEveryBlock() {
        try (PortBlocks holder = new PortBlocks(FIRST, BLOCKS, 0);
                PortBlocks late = new PortBlocks(holder.next() - 1, 1, 0)) {
            assertThatIllegalStateException().isThrownBy(late::next).withMessageContaining("Start fewer at once");
        }
    }
}
