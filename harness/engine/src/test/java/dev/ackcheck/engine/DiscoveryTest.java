package dev.ackcheck.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectDirectory;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectFile;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import dev.ackcheck.junit.Ackcheck;
import dev.ackcheck.oracles.Oracle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.FileSource;
import org.junit.platform.testkit.engine.EngineTestKit;

class DiscoveryTest {
    private static final String FOLDER = "src/test/targets";
    private static final String ORDERS = FOLDER + "/orders.ackcheck.yaml";

    @Ackcheck(ORDERS)
    static class Orders {}

    @Ackcheck(value = FOLDER, oracles = "V292")
    static class OneOracle {}

    @Ackcheck("src/test/missing.ackcheck.yaml")
    static class Missing {}

    @Ackcheck(value = ORDERS, oracles = "V999")
    static class UnknownOracle {}

    @Test
    void aMarkerClassHasItsClassSourceAndEachTestItsFile() {
        TestDescriptor engine = discover(selectClass(Orders.class));

        assertThat(engine.getChildren()).singleElement().satisfies(marker -> assertThat(marker.getSource())
                .contains(ClassSource.from(Orders.class)));
        assertThat(tests(engine)).hasSize(Oracle.values().length).allSatisfy(test -> assertThat(test.getSource())
                .contains(FileSource.from(new File(ORDERS))));
    }

    @Test
    void theParentOfAMarkersTestsBearsItsFullNameAsSurefireNeeds() {
        assertThat(tests(discover(selectClass(Orders.class))))
                .extracting(test -> test.getParent().orElseThrow().getDisplayName())
                .containsOnly(Orders.class.getName());
    }

    @Test
    void aMarkerCanNameAFolderAndSomeOracles() {
        assertThat(tests(discover(selectClass(OneOracle.class))))
                .extracting(TestDescriptor::getDisplayName)
                .containsExactly("orders V292 duplicate-replay");
    }

    @Test
    void aFileAndItsFolderSelectTheSameTestsOnce() {
        assertThat(tests(discover(selectFile(ORDERS))))
                .hasSize(Oracle.values().length)
                .isEqualTo(tests(discover(selectDirectory(FOLDER))))
                .isEqualTo(tests(discover(selectDirectory(FOLDER), selectFile(ORDERS))));
    }

    @Test
    void aPackageSelectsItsMarkers() {
        assertThat(discover(selectPackage(getClass().getPackageName())).getChildren())
                .extracting(TestDescriptor::getDisplayName)
                .contains(Orders.class.getName(), OneOracle.class.getName());
    }

    @Test
    void aUniqueIdSelectsItsOneTestAgain() {
        for (TestDescriptor test : tests(discover(selectClass(Orders.class), selectFile(ORDERS)))) {
            assertThat(tests(discover(selectUniqueId(test.getUniqueId())))).containsExactly(test);
        }
    }

    @Test
    void whatBelongsToOtherEnginesIsLeftAloneAndNothingStarts(@TempDir Path temp) {
        Path out = temp.resolve("out");

        EngineTestKit.engine(AckcheckEngine.ID)
                .selectors(selectClass(DiscoveryTest.class), selectFile("pom.xml"), selectDirectory("src/main"))
                .configurationParameter(Parameters.OUT, out.toString())
                .execute()
                .testEvents()
                .assertStatistics(statistics -> statistics.started(0));

        assertThat(out).doesNotExist();
    }

    @Test
    void badInputIsAFailingTestAndNotAnErrorOfDiscovery(@TempDir Path temp) throws IOException {
        Path broken = Files.writeString(temp.resolve("ackcheck.yaml"), "rnu: node worker.js\n");

        List<String> failures = EngineTestKit.engine(AckcheckEngine.ID)
                .selectors(selectClass(Missing.class), selectClass(UnknownOracle.class), selectFile(broken.toFile()))
                .execute()
                .testEvents()
                .failed()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow()
                        .getMessage())
                .toList();

        assertThat(failures)
                .satisfiesExactly(
                        missing -> assertThat(missing).contains("missing.ackcheck.yaml"),
                        unknown -> assertThat(unknown).contains("no oracle V999"),
                        misspelt -> assertThat(misspelt).contains("ackcheck.yaml:1:", "run"));
    }

    @Test
    void twoTargetsMayNotShareAName(@TempDir Path temp) throws IOException {
        Path twin = Files.copy(Path.of(ORDERS), temp.resolve("orders.ackcheck.yaml"));
        TargetSet targets = new TargetSet();
        targets.read(Path.of(ORDERS));

        assertThatThrownBy(() -> targets.read(twin)).hasMessageContaining("another name");
    }

    private static TestDescriptor discover(DiscoverySelector... selectors) {
        return EngineTestKit.engine(AckcheckEngine.ID)
                .selectors(selectors)
                .discover()
                .getEngineDescriptor();
    }

    private static List<TestDescriptor> tests(TestDescriptor root) {
        return root.getDescendants().stream()
                .filter(TestDescriptor::isTest)
                .map(TestDescriptor.class::cast)
                .toList();
    }
}
