package dev.ackcheck.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateTest {
    @Test
    void listsPlaceholdersButNotEscapes() {
        assertThat(new Template("${a} $${b} $c ${d.e}").placeholders()).containsExactly("a", "d.e");
    }

    @Test
    void neverReadsAValueAsATemplate() {
        assertThat(new Template("${a} $${a}").render(name -> "${b} $1 \\")).isEqualTo("${b} $1 \\ ${a}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"amqp://u:p@host:1/%2F", "two words", "it's", "$HOME `x` \"; *", ""})
    void handsTheShellAValueAsOneWord(String value) throws IOException {
        List<String> argv = new Command.Shell(new Template("printf '[%s]' ${a}")).argv(name -> value);

        try (InputStream output = new ProcessBuilder(argv).start().getInputStream()) {
            assertThat(output).hasContent("[" + value + "]");
        }
    }

    @Test
    void leavesTheWordsOfAListUnquoted() {
        Command command = new Command.Words(List.of(new Template("x"), new Template("--dir=${a}")));

        assertThat(command.argv(name -> "it's here")).containsExactly("x", "--dir=it's here");
    }
}
