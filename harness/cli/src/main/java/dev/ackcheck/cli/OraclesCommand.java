package dev.ackcheck.cli;

import dev.ackcheck.oracles.Oracle;
import picocli.CommandLine;

/** Lists the catalog. */
@CommandLine.Command(name = "oracles", description = "Lists the oracles.")
final class OraclesCommand implements Runnable {
    @Override
    public void run() {
        for (Oracle oracle : Oracle.values()) {
            System.out.printf("%-8s  %-4s  %s%n", oracle, oracle.defectClass(), oracle.title());
        }
    }
}
