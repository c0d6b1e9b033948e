package dev.ackcheck.cli;

import dev.ackcheck.runtime.spi.Obstacle;
import picocli.CommandLine;

/** The {@code ackcheck} command. */
@CommandLine.Command(
        name = "ackcheck",
        description = "Proves whether a queue consumer loses or repeats work.",
        subcommands = {
            AuditCommand.class,
            ScanCommand.class,
            InitCommand.class,
            RunCommand.class,
            PromoteCommand.class,
            ReproduceCommand.class,
            ExploreCommand.class,
            ReplayCommand.class,
            ReportCommand.class,
            OraclesCommand.class,
            BrokersCommand.class,
            DoctorCommand.class,
            SelfcheckCommand.class,
            SchemaCommand.class,
            CompletionCommand.class
        },
        scope = CommandLine.ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        exitCodeOnExecutionException = ExitCode.HARNESS_FAILED)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // The JVM's own code for a crash is 1, which here means a finding.
        int code = ExitCode.HARNESS_FAILED;
        try {
            code = commandLine().execute(args);
        } catch (RuntimeException | Error e) {
            System.err.println("Ackcheck itself failed: " + e + ". Please report it.");
        } finally {
            System.exit(code);
        }
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr()
                            .println(
                                    failure instanceof Obstacle
                                            ? failure.getMessage()
                                            : "Ackcheck itself failed: " + failure + ". Please report it.");
                    return ExitCode.HARNESS_FAILED;
                })
                .setParameterExceptionHandler((mistake, args) -> {
                    CommandLine command = mistake.getCommandLine();
                    command.getErr().println(mistake.getMessage());
                    CommandLine.UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
                    command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
                    return ExitCode.BAD_INPUT;
                });
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ackcheck " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
