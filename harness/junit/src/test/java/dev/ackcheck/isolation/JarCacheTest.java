package dev.ackcheck.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarCacheTest {
    @TempDir
    Path folder;

    @Test
    void writesTheSameContentOnceAndKeepsOtherContentApart() throws IOException {
        JarCache cache = new JarCache(folder);
        Path first = Files.setLastModifiedTime(cache.store("a.jar", new byte[] {1}), FileTime.fromMillis(0));

        assertThat(cache.store("a.jar", new byte[] {2})).hasBinaryContent(new byte[] {2});
        assertThat(cache.store("a.jar", new byte[] {1})).isEqualTo(first).hasBinaryContent(new byte[] {1});
        assertThat(Files.getLastModifiedTime(first).toMillis()).isZero();
    }

    @Test
    void replacesAFileThatWasCutShort() throws IOException {
        JarCache cache = new JarCache(folder);
        Files.write(cache.store("a.jar", new byte[] {1, 2}), new byte[0]);

        assertThat(cache.store("a.jar", new byte[] {1, 2})).hasBinaryContent(new byte[] {1, 2});
    }

    @Test
    void buildsThatUnpackAtOnceEachGetTheWholeJar() throws Exception {
        byte[] content = new byte[4_000_000];
        Callable<Long> build = () -> Files.size(new JarCache(folder).store("a.jar", content));
        ExecutorService builds = Executors.newCachedThreadPool();
        try {
            for (Future<Long> size : builds.invokeAll(Collections.nCopies(8, build))) {
                assertThat(size.get()).isEqualTo(content.length);
            }
        } finally {
            builds.shutdown();
        }

        assertThat(folder.toFile().list()).hasSize(1);
    }
}
