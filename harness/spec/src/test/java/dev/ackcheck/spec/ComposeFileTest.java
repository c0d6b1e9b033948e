package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposeFileTest extends ReaderFixture {
    @ParameterizedTest
    @CsvSource({
        "rabbitmq, rabbitmq:3.13-management-alpine, 3.13",
        "rabbitmq, 'mirror.example:5000/library/rabbitmq:${TAG:-4.1.2}@sha256:0a', 4.1.2",
        "kafka, bitnami/kafka:3.6, 3.6.0",
        "kafka, wurstmeister/kafka:2.13-2.8.1, 2.8.1",
        "kafka, confluentinc/cp-kafka:7.6.1, 3.6.0"
    })
    void aBrokersVersionIsThatOfItsImage(String type, String image, String version) {
        compose("  ui: {image: provectuslabs/kafka-ui:v0.7.2}\n  app: {build: .}\n  queue: {image: '" + image + "'}\n");

        assertThat(read(with("broker: {type: " + type + ", version: compose}"))
                        .broker()
                        .version())
                .isEqualTo(version);
    }

    @Test
    void storesFindTheFileAboveTheirFolderThroughAnchorsAndWindowsLines() {
        write(
                "docker-compose.yml",
                "\uFEFFx-db: &db\r\n  image: postgres:16-alpine\r\nservices:\r\n  db:\r\n    <<: *db\r\n  cache:\r\n    image: valkey/valkey:8.1\r\n"
                        .getBytes(UTF_8));
        Target target = READER.read(write(
                "billing/ackcheck.yaml",
                with("postgres: {version: Compose}\nredis: {version: compose}").getBytes(UTF_8)));

        assertThat(target.stores().all())
                .extracting(store -> store.settings().version())
                .containsExactly("16", "valkey-8.1");
    }

    @Test
    void whatCannotBeToldIsAnError() {
        String file = with("broker: {type: rabbitmq, version: compose}");
        write(".git/HEAD", new byte[0]);
        assertError(file).contains("no compose.yaml");
        compose("  db: {image: postgres:16}\n");
        assertError(file).contains("no image of rabbitmq");
        compose("  a: {image: rabbitmq:3}\n  b: {image: rabbitmq:4}\n");
        assertError(file).contains("[3, 4]");
        compose("  a: {image: rabbitmq:management}\n");
        assertThatThrownBy(() -> read(file)).hasMessageContaining("compose.yaml:2: services.a.image has no version");
    }

    private void compose(String services) {
        write("compose.yaml", ("services:\n" + services).getBytes(UTF_8));
    }
}
