package dev.ackcheck.spec;

import dev.ackcheck.brokers.spi.Job;
import org.snakeyaml.engine.v2.nodes.MappingNode;

/** Reads the name and the options that a job's producer gives it. */
final class JobReader {
    private JobReader() {}

    static Job read(Section message) {
        return new Job(
                message.optional("name").map(Placeholders::nonBlankLiteral).orElse(Job.PLAIN.name()),
                message.section("options").map(JobReader::option));
    }

    /** Text with a placeholder stays a template, to be filled for each message. */
    private static Object option(Value value) {
        if (value.node() instanceof MappingNode) {
            return value.section().map(JobReader::option);
        }
        if (value.isList()) {
            return value.list(JobReader::option);
        }
        Template text = Placeholders.MESSAGE.template(value);
        return text.placeholders().isEmpty() ? TypedScalar.read(value) : text;
    }
}
