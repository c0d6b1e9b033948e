package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.Oracle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveryRulesTest {
    @Test
    void theManualHasTheRulesThatFindingsQuote() throws IOException {
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("Broker", "From version", "Ack timeout", "Delivery limit", "An attempt", "Source")));
        BrokerType.installed().forEach((name, type) -> type.deliveryRules()
                .forEach(rules -> rows.add(List.of(
                        name,
                        rules.since().equals("0") ? "any" : rules.since(),
                        rules.ackTimeout(),
                        rules.deliveryLimit(),
                        rules.attempt(),
                        rules.source()))));

        GeneratedDocs.check("delivery-rules.md", "delivery rules", rows);
    }

    @ParameterizedTest
    @CsvSource({
        "4.2.5, Every return counts",
        "4.3.0, basic.nack and a consumer timeout do not",
        "4.10.1, basic.nack and a consumer timeout do not"
    })
    void aFindingQuotesTheRuleOfTheVersionThatRan(String version, String rule) {
        assertThat(BrokerType.installed()
                        .get("rabbitmq")
                        .advice(Oracle.V293, version, "", null)
                        .rule())
                .contains(rule);
    }
}
