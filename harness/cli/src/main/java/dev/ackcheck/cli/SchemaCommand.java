package dev.ackcheck.cli;

import dev.ackcheck.engine.Beforehand;
import dev.ackcheck.reports.Json;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** Prints the target file's schema. */
@CommandLine.Command(name = "schema", description = "Prints the JSON Schema of a target file, for editors.")
final class SchemaCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        System.out.println(Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(Beforehand.targetSchema()));
        return ExitCode.CLEAN;
    }
}
