package dev.ackcheck.brokers.spi;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * When a broker takes a message back, and when it gives up, as its own documents state it.
 *
 * @param since the first version with these rules, as its leading numbers
 * @param source the documents
 */
public record DeliveryRules(String since, String ackTimeout, String deliveryLimit, String attempt, String source) {
    private static final Pattern VERSION = Pattern.compile("\\d{1,9}(\\.\\d{1,9})*");

    /** A version with no number in it, such as an image's "latest", is taken for the newest. */
    public boolean beganBy(String version) {
        return Arrays.compare(numbers(since), numbers(version.substring(version.lastIndexOf(':') + 1))) <= 0;
    }

    public String onFailure() {
        return deliveryLimit + " " + attempt;
    }

    private static int[] numbers(String version) {
        Matcher found = VERSION.matcher(version);
        return found.find()
                ? Arrays.stream(found.group().split("\\.", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray()
                : new int[] {Integer.MAX_VALUE};
    }
}
