package shop;

import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** A project's ordinary test, in the same JVM as the oracles. */
class OwnTest {
    @Test
    void hasItsOwnLoaderAndLogging() throws IOException {
        assertSame(getClass().getClassLoader(), Thread.currentThread().getContextClassLoader());
        LoggerFactory.getLogger(getClass()).info("the project's own log line");
        Files.writeString(Path.of("target/class-path"), System.getProperty("java.class.path"));
    }
}
