package dev.ackcheck.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TargetFilesTest extends ReaderFixture {
    private List<String> foundAmong(String... names) {
        Stream.of(names).forEach(name -> write(name, new byte[0]));
        return TargetFiles.find(folder).stream()
                .map(file -> folder.relativize(file).toString())
                .toList();
    }

    @Test
    void findsTargetFilesInOrder() {
        assertThat(foundAmong(
                        "b/x.ackcheck.yml",
                        "ackcheck.yaml",
                        "a/deep/AckCheck.YAML",
                        "notackcheck.yaml",
                        "ackcheck.yaml.bak"))
                .containsExactly("a/deep/AckCheck.YAML", "ackcheck.yaml", "b/x.ackcheck.yml");
    }

    @Test
    void skipsHiddenFoldersDependenciesAndMavenOutput() {
        assertThat(foundAmong(
                        ".git/ackcheck.yaml",
                        "a/node_modules/ackcheck.yaml",
                        "a/pom.xml",
                        "a/target/ackcheck.yaml",
                        "b/target/ackcheck.yaml"))
                .containsExactly("b/target/ackcheck.yaml");
    }

    @Test
    void searchesAHiddenOrLinkedFolderOnlyWhenItIsNamed() throws IOException {
        Path file = write(".hidden/ackcheck.yaml", new byte[0]);
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getParent());

        assertThat(TargetFiles.find(folder)).isEmpty();
        assertThat(TargetFiles.find(file.getParent())).containsExactly(file);
        assertThat(TargetFiles.find(link)).containsExactly(link.resolve("ackcheck.yaml"));
    }

    @Test
    void takesAFileOfAnyName() {
        Path file = write("orders.txt", new byte[0]);

        assertThat(TargetFiles.find(file)).containsExactly(file);
    }

    @Test
    void refusesAMissingPath() {
        assertThatThrownBy(() -> TargetFiles.find(folder.resolve("absent")))
                .isInstanceOf(TargetFileException.class)
                .hasMessageStartingWith(folder.resolve("absent") + ": there is no such file or folder.");
    }
}
