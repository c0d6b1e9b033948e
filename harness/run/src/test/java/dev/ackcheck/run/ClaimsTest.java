package dev.ackcheck.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.spec.TargetReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClaimsTest {
    @TempDir
    Path folder;

    private final List<String> told = new ArrayList<>();

    @Test
    void playsOfAPlainTargetOverlap() throws IOException {
        Claims plain = claims("a", "", false);

        assertThat(plain.of(false).clashesWith(plain.of(false))).isFalse();
        assertThat(plain.alone().clashesWith(plain.of(false))).isTrue();
        assertThat(told).isEmpty();
    }

    @Test
    void aFixedPortHoldsUpOnlyThoseThatHaveIt() throws IOException {
        Claims fixed = claims("a", "http: {listen: 8080}", false);
        Claims found = claims("b", "", false);
        assertThat(fixed.of(false).clashesWith(found.of(false))).isFalse();

        found.uses("port 8080");
        assertThat(fixed.of(false).clashesWith(found.of(false))).isTrue();
        assertThat(fixed.of(false)
                        .clashesWith(claims("c", "http: {listen: 8081}", false).of(false)))
                .isFalse();
        assertThat(told).contains("a: its plays take turns, because of port 8080; under --isolate they need not");
    }

    @Test
    void aFixedPortInANetworkOfItsOwnHoldsUpNothing() throws IOException {
        Claims isolated = claims("a", "http: {listen: 8080}", true);

        assertThat(isolated.of(false).clashesWith(isolated.of(false))).isFalse();
    }

    @Test
    void aSetupNeverRunsBesideAnotherOrBesideAControlInItsFolder() throws IOException {
        Claims clears = claims("a", "setup: ./reset", true);

        assertThat(clears.of(false)
                        .clashesWith(
                                claims("elsewhere/b", "setup: ./clear", true).of(false)))
                .isTrue();
        assertThat(clears.of(false).clashesWith(claims("c", "", true).of(true))).isTrue();
        assertThat(clears.of(false).clashesWith(claims("elsewhere/d", "", true).of(true)))
                .isFalse();
    }

    private Claims claims(String name, String keys, boolean isolated) throws IOException {
        Path file = folder.resolve(name + ".ackcheck.yaml");
        Files.createDirectories(file.getParent());
        Files.writeString(
                file, keys + "\nrun: x\nbroker: {type: kafka}\nconsumes: {from: q}\neffects: {e: {http: POST /e}}\n");
        return new Claims(new TargetReader().read(file), isolated, told::add);
    }
}
