package dev.ackcheck.isolation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectDirectory;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectFile;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import dev.ackcheck.junit.Ackcheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;

/** The cache cannot be written here, so each attempt to load the engine shows as a failure. */
class IsolatedEngineTest {
    @Ackcheck("orders.ackcheck.yaml")
    static class Orders {}

    @TempDir
    Path folder;

    @Test
    void loadsNothingForWhatBelongsToOtherEngines() {
        assertThat(failures(
                        selectClass(IsolatedEngineTest.class),
                        selectPackage("dev.ackcheck.junit"),
                        selectFile("pom.xml"),
                        selectDirectory("src"),
                        selectUniqueId("[engine:junit-jupiter]")))
                .isEmpty();
    }

    @Test
    void aCacheThatCannotBeWrittenIsAFailingTestForEachKindOfSelector() throws IOException {
        Path target = Files.createFile(folder.resolve("orders.ackcheck.yaml"));

        assertThat(List.of(
                        selectClass(Orders.class),
                        selectPackage(getClass().getPackageName()),
                        selectFile(target.toFile()),
                        selectDirectory(folder.toFile()),
                        selectUniqueId("[engine:ackcheck]/[target:orders.ackcheck.yaml]")))
                .allSatisfy(selector -> assertThat(failures(selector))
                        .singleElement()
                        .asString()
                        .contains("Cannot write to pom.xml", "Set ACKCHECK_CACHE"));
    }

    private static List<String> failures(DiscoverySelector... selectors) {
        IsolatedEngine engine = new IsolatedEngine(() -> EmbeddedEngine.load(Path.of("pom.xml")));
        return EngineTestKit.engine(engine)
                .selectors(selectors)
                .execute()
                .allEvents()
                .failed()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow()
                        .getMessage())
                .toList();
    }
}
