package dev.ackcheck.brokers.spi;

/**
 * What a finding tells its reader.
 *
 * @param rule what makes the defect possible
 * @param fix how to mend it, in the idiom of the client that the tap saw
 */
public record Advice(String rule, String fix) {
    Advice quoting(DeliveryRules rules) {
        return new Advice(
                rule.replace("${ack-timeout}", rules.ackTimeout()).replace("${on-failure}", rules.onFailure()), fix);
    }
}
