package dev.ackcheck.acceptance;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.stores.spi.StoreType;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModuleRulesTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ackcheck");
    private static final String ORACLES = "dev.ackcheck.oracles..";
    private static final String SPI = "dev.ackcheck.runtime.spi..";
    private static final String RUNTIME = "dev.ackcheck.runtime..";

    @Test
    void oraclesUseNothingElseAndDoNoInputOrOutput() {
        classes()
                .that()
                .resideInAPackage(ORACLES)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(ORACLES, "java.lang..", "java.util..", "java.time", "org.jspecify..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAPackage(ORACLES)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Thread.class, Instant.class, Random.class)
                .check(PRODUCT);
    }

    @Test
    void scenariosUseOnlyOraclesAndTheSpiAndNeverJudge() {
        mayUse("dev.ackcheck.scenarios..", ORACLES, SPI);
        noClasses()
                .that()
                .resideInAPackage("dev.ackcheck.scenarios..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..oracles.check..")
                .check(PRODUCT);
    }

    @Test
    void onlyAWitnessRefutes() {
        noClasses()
                .that()
                .resideInAnyPackage("..oracles.check..", "dev.ackcheck.scenarios..", "dev.ackcheck.trial..")
                .and()
                .doNotHaveSimpleName("Witness")
                .and()
                .haveNameNotMatching(".*\\$\\d+")
                .should()
                .accessField(Verdict.class, "REFUTED")
                .check(PRODUCT);
    }

    @Test
    void scriptsKnowNoTimeButTheStages() {
        noClasses()
                .that()
                .resideInAPackage("dev.ackcheck.scenarios..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Thread.class, Instant.class)
                .check(PRODUCT);
    }

    @Test
    void reportsUseOnlyOracles() {
        mayUse("dev.ackcheck.reports..", ORACLES);
    }

    @Test
    void theScannerOnlyReadsAndItsLayersLookOneWay() {
        mayUse("dev.ackcheck.scan..", ORACLES, "dev.ackcheck.reports..");
        noClasses()
                .that()
                .resideInAPackage("dev.ackcheck.scan..")
                .should()
                .dependOnClassesThat(
                        resideInAPackage("java.net..").or(belongToAnyOf(ProcessBuilder.class, Runtime.class)))
                .check(PRODUCT);
        slices().matching("dev.ackcheck.scan.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    /** The selfcheck's handlers stand for a user's code. */
    @Test
    void nothingUsesTheJdksClientWhichSendsAGetTwice() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.ackcheck.selfcheck..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.net.http..")
                .check(PRODUCT);
    }

    @Test
    void theRuntimeKnowsNoBrokerAndNoStore() {
        mayUse(RUNTIME, ORACLES);
    }

    @Test
    void brokersUseOnlyOraclesAndTheRuntime() {
        mayUse("dev.ackcheck.brokers..", ORACLES, RUNTIME);
    }

    @Test
    void storesUseOnlyOraclesAndTheRuntime() {
        mayUse("dev.ackcheck.stores..", ORACLES, RUNTIME);
    }

    @Test
    void aBrokerIsReachedOnlyThroughTheSpi() {
        List<String> brokers = ServiceLoader.load(BrokerType.class).stream()
                .map(broker -> broker.type().getPackageName())
                .toList();
        assertThat(brokers).hasSizeGreaterThan(1);
        brokers.forEach(broker -> noClasses()
                .that()
                .resideOutsideOfPackage(broker)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(broker)
                .check(PRODUCT));
    }

    @Test
    void aStoreIsReachedOnlyThroughTheSpi() {
        List<String> stores = ServiceLoader.load(StoreType.class).stream()
                .map(store -> store.type().getPackageName())
                .toList();
        assertThat(stores).hasSizeGreaterThan(1);
        stores.forEach(store -> noClasses()
                .that()
                .resideOutsideOfPackage(store)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(store)
                .check(PRODUCT));
        noClasses()
                .that()
                .resideInAnyPackage("dev.ackcheck.run..", "dev.ackcheck.trial..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..resp..", "org.postgresql..", "io.lettuce..")
                .check(PRODUCT);
    }

    @Test
    void theCommandLineRunsNothingItself() {
        noClasses()
                .that()
                .resideInAPackage("dev.ackcheck.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.ackcheck.run..", "dev.ackcheck.trial..")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.ackcheck.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    private static void mayUse(String module, String... others) {
        String[] allowed = Stream.concat(Stream.of(module), Stream.of(others)).toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(module)
                .should()
                .dependOnClassesThat(resideInAPackage("dev.ackcheck..").and(resideOutsideOfPackages(allowed)))
                .check(PRODUCT);
    }
}
