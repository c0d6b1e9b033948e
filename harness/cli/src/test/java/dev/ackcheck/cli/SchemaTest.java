package dev.ackcheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.ackcheck.engine.Beforehand;
import dev.ackcheck.reports.Json;
import dev.ackcheck.spec.TargetFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Holds the schema to a validator that is not ours. */
class SchemaTest {
    private static final JsonSchema SCHEMA =
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(Json.write(Beforehand.targetSchema()));

    @Test
    void acceptsEveryTargetFileOfTheProject() throws IOException {
        List<Path> files = TargetFiles.find(Path.of("../.."));

        assertThat(files).hasSizeGreaterThan(100);
        for (Path file : files) {
            Object document = new Load(
                            LoadSettings.builder().setSchema(new CoreSchema()).build())
                    .loadFromString(Files.readString(file));
            assertThat(SCHEMA.validate(Json.write(document), InputFormat.JSON))
                    .as(file.toString())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            evn: {}                                              | evn
            broker: {type: rabbit}                               | broker.type
            broker: {type: kafka, topology: {q: {type: quorum}}} | broker.topology.q
            consumes: {group: g}                                 | from
            consumes: {from: q, message: {body: {id: 1}}}        | consumes.message.body
            http: {stubs: [{request: GET /, code: 200}]}         | code
            accept: [{oracle: V291, symptom: lost, reason: r}]   | symptom
            """)
    void pointsAtAMistake(String line, String place) {
        assertThat(SCHEMA.validate(line + "\neffects: {a: {log: x}}", InputFormat.YAML))
                .isNotEmpty()
                .allMatch(mistake -> mistake.getMessage().contains(place));
    }
}
