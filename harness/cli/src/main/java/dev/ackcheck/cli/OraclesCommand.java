package dev.ackcheck.cli;

import dev.ackcheck.oracles.Oracle;
import picocli.CommandLine;

/** Lists the catalog. */
@CommandLine.Command(name = "oracles", description = "Lists the oracles.")
final class OraclesCommand implements Runnable {
    @CommandLine.Option(names = "--verbose", description = "Adds the question that each asks.")
    private boolean verbose;

    @Override
    public void run() {
        for (Oracle oracle : Oracle.values()) {
            System.out.printf("%-11s  %-9s  %s%n", oracle, String.join(",", oracle.classes()), oracle.title());
            if (verbose) {
                System.out.println("  " + oracle.question());
            }
        }
    }
}
