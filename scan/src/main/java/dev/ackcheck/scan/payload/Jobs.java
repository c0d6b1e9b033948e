package dev.ackcheck.scan.payload;

import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.syntax.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** How a Celery task or a Sidekiq job is called. */
public final class Jobs {
    private Jobs() {}

    /** Nothing for a consumer that is no job. */
    public static Optional<String> nameOf(Consumer consumer, Inventory inventory) {
        if (consumer.broker().equals("sidekiq")) {
            return Optional.of(consumer.queue().text());
        }
        if (!consumer.broker().equals("celery")) {
            return Optional.empty();
        }
        String file = consumer.place().path();
        String module = file.substring(
                        inventory.facts().repository().serviceOf(file).length())
                .replaceAll("^src/|(/__init__)?\\.py$", "")
                .replace('/', '.');
        Value given = consumer.anchor().argument("name", -1);
        return Optional.of(
                given.isConstant() && given.present()
                        ? given.text()
                        : module + "." + functionOf(consumer).node().text());
    }

    static Shape parametersOf(Consumer consumer) {
        Region function = functionOf(consumer);
        Map<String, Shape> parameters = new LinkedHashMap<>();
        function.node().child(0).children().stream()
                .map(Node::text)
                .filter(name -> !name.equals("self") && !name.matches("(kw)?args"))
                .forEach(name -> {
                    Value value = function.parameters().get(name);
                    parameters.put(name, value == null ? Shape.UNKNOWN : UsedShapes.readFrom(value, 0));
                });
        return Shape.object(parameters);
    }

    private static Region functionOf(Consumer consumer) {
        return consumer.anchor().bodies().get(0);
    }
}
