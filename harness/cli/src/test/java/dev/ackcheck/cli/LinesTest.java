package dev.ackcheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinesTest {
    private static final String WORKER = """
            import amqp from "amqplib";
            const LIMIT = 5;
            channel.consume("orders", async (message) => {
              const order = JSON.parse(message.content);
              if (order.gift) {
                await axios.post("/vouchers", order);
              } else {
                await axios.post("/charges", order);
              }
              await note(order);
            });
            channel.consume("refunds", async (message) => {
              await axios.post("/refunds", message.content);
            });
            async function note(order) {
              await axios.post("/notes", order);
            }
            async function unused() {
              await axios.post("/nothing");
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "2, ''",
        "3, ''",
        "4, ''",
        "6, one of several ways",
        "8, ''",
        "10, is no effect of",
        "13, the handler of refunds",
        "16, is no effect of",
        "19, No message of"
    })
    void aTargetSaysNothingOfALineThatItsMessagesDoNotComeTo(int line, String reason) throws IOException {
        Path worker = Files.writeString(folder.resolve("worker.js"), WORKER);
        Target target = new TargetSet().read(Files.writeString(folder.resolve("ackcheck.yaml"), """
                run: node worker.js
                broker: {type: rabbitmq}
                consumes: {from: orders}
                effects: {charge: {http: POST /charges}}
                """));

        String beyond = new Lines().beyond(target, worker, line).orElse("");

        assertThat(beyond).contains(reason);
        assertThat(beyond.isEmpty()).isEqualTo(reason.isEmpty());
    }
}
