package dev.ackcheck.init;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The first line of a program's output that explains why it does not work.
 *
 * @param unbuilt whether the program did not so much as start
 */
record FirstCause(String line, String advice, boolean unbuilt) {
    static final String NO_TABLE =
            "relation \"[^\"]+\" does not exist|Table '[^']+' doesn't exist|The table `[^`]+` does not exist";
    private static final int LONGEST_LINE = 300;
    private static final String UNBUILT =
            "The program is not built, or lacks a library. Build it or install its libraries, and try again.";
    private static final List<Map.Entry<Pattern, String>> SIGNS = List.of(
            sign(
                    "Cannot find module '\\.[^']*\\.json'",
                    "It needs a file of settings that is not in the repository. Write one."),
            sign(
                    "Unable to access jarfile|Could not find or load main class|no main manifest attribute|Cannot find (module|package)|No module named|can't open file|cannot load such file",
                    UNBUILT),
            sign(
                    "closed abruptly during opening handshake|frame_max",
                    "The broker refused its client. RabbitMQ 4.1 and later refuse amqplib before 0.10.7: upgrade that, or set broker.version to the one that you run."),
            sign("UnsupportedClassVersionError", "It needs a later JDK. Name one in java.home."),
            sign(
                    NO_TABLE + "|Schema-validation|Schema validation",
                    "Its tables are missing. Give its database's schema a file of SQL or the folder of its migrations, or run its migrations in setup."),
            sign(
                    "(?i)mongo\\w*(timeout|socket|serverselection|network)|mysql.*(CommunicationsException|connect)|:(3306|27017)\\b.*refused|refused.*:(3306|27017)\\b",
                    "It needs a database. Declare mysql or mongodb, and pass it ${mysql.url} or ${mongodb.url} under env."),
            sign(
                    "(?i)database \"[^\"]+\" does not exist|PSQLException: (Connection|The connection)|refused.*:5432\\b",
                    "It needs a database. Declare postgres, and pass it ${postgres.url} under env."),
            sign(
                    "(?i)deserializ\\w+.*(exception|error)|(exception|error).*deserializ|MessageConversionException|JSONDecodeError|ZodError|ValidationError|not valid JSON",
                    "It cannot read the message. Give a real one with --message, or mend consumes.message."),
            sign(
                    "ENOTFOUND|EAI_AGAIN|UnknownHostException|Name or service not known|name resolution|wrong version number|SSLException",
                    "It calls a host that no variable replaces. Pass it ${http.url} under env; or name the host in http.hosts, and run with --isolate."),
            sign(
                    "Could not resolve placeholder|KeyError: '[A-Z_]+'|(?i)missing.*environment variable",
                    "It needs a setting. Add it under env."));

    static Optional<FirstCause> in(String output) {
        return output.lines()
                .map(line -> line.replaceAll("\\e\\[[\\d;]*m", "").strip())
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
                .filter(line -> !line.startsWith("at ") && !line.matches("[\\w.]+ = .*"))
                .flatMap(line -> SIGNS.stream()
                        .filter(sign -> sign.getKey().matcher(line).find())
                        .map(sign -> new FirstCause(
                                line, sign.getValue(), sign.getValue().equals(UNBUILT))))
                .findFirst();
    }

    private static Map.Entry<Pattern, String> sign(String regex, String advice) {
        return Map.entry(Pattern.compile(regex), advice);
    }

    @Override
    public String toString() {
        return advice + " It said:\n  " + line;
    }
}
