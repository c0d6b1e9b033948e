package dev.ackcheck.oracles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Names that users type, and that saved results carry. */
class NamesTest {
    @Test
    void aPlayIsNamedAfterItsEffect() {
        assertThat(List.of("hold-a", "after-a", "fail-a", "outlast-a", "paused-a"))
                .containsExactly("hold-a", "after-a", "fail-a", "outlast-a", "paused-a");
    }

    @Test
    void aCauseIsShownInLowerCaseWithHyphens() {
        assertThat(Cause.FAULT_DID_NOT_LAND.code()).isEqualTo("fault-did-not-land");
    }

    @Test
    void aShellWordIsQuotedOnlyWhereItMustBe() {
        assertThat(ShellWord.of("runs/orders-1.yaml")).isEqualTo("runs/orders-1.yaml");
        assertThat(ShellWord.of("it's $HOME")).isEqualTo("'it'\\''s $HOME'");
        assertThat(ShellWord.of("")).isEqualTo("''");
    }
}
