package dev.ackcheck.init;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a project's text suggests. All of it is a guess until the wire bears it out. */
final class Sources {
    private static final String NAME = "(?<name>[A-Z][A-Z0-9_]{2,60})\\b";
    private static final String QUOTED = "[\"'`](?<text>[^\"'`\\n]{0,200})[\"'`]";
    private static final String OR_ELSE =
            "(?:[\\])!]{0,2}\\s{0,40}(?:\\|\\||\\?\\?|\\?:|,|or)\\s{0,40}(?:default=)?" + QUOTED + ")?";
    private static final String ASSIGNED =
            "(?m)^(?:export )?" + NAME + "=[\"']?(?<text>(?<=[\"'])[^\"'\\v]{0,200}|[^\"'\\s]{0,200})";
    private static final List<Pattern> VARIABLES = Stream.of(
                    "\\benv\\." + NAME + OR_ELSE,
                    "(?i:env|config(?=\\w{0,7}\\.get))[\\w.:()<>]{0,30}[(\\[]\\s?[\"']" + NAME + "[\"']" + OR_ELSE,
                    "\\$\\{" + NAME + ":-?(?<text>[^}\\n]{0,200})}",
                    ASSIGNED,
                    "[{,]\\s{0,40}" + NAME + "(?: ?= ?" + QUOTED + ")?(?=[^{}]{0,1000}} ?= ?process\\.env)")
            .map(Pattern::compile)
            .toList();
    private static final Pattern LOOPBACK = Pattern.compile(
            "(?:(?<scheme>[a-z]{2,12})://(?:[^@/\\s]{1,80}@)?)?(?:localhost|127\\.0\\.0\\.1):(?<port>\\d{4,5})\\b");
    private static final String FIXED_URL =
            "[\"'`=: ](?:jdbc:)?([a-z+]{4,14}://(?:[^\\s@/\"'`]{1,80}@)?[a-z][a-z0-9-]{0,60}(?:\\.[a-z0-9-]{1,60}){0,8}(?::\\d{2,5})?)(?=[/\"'`?\\s])";
    private static final Pattern ID_FIELD = Pattern.compile("(?:[.\"'{] ?|String )([a-z]{2,30}(?:Id|_id))\\b");
    private static final Pattern MAIL_FIELD =
            Pattern.compile("[.\"'{,] ?(email|[a-z]{2,20}(?<!send|from|sender)(?:Email|_email))\\b(?!\\()");
    private static final Pattern CLIENTS_OWN_ID = Pattern.compile(
            "(group|client|consumer|correlation|message|job|request|trace|span|transactional|worker|member|get|artifact)(Id|_id)");
    private static final Pattern QUEUE = Pattern.compile(
            "(?i:queue|topic|stream|subject|subscribe|consume|worker)\\w{0,10}[\"']?\\s?[(=:][\\s(\\[{]{0,4}(?:\\w{1,12} ?[=:] ?)?[\"']([A-Za-z][\\w.-]{1,80})[\"']");
    static final Pattern POST_ROUTE = Pattern.compile(
            "(?i)(?:(?<!axios|requests|client|http)\\.post|postmapping|@post|\\.route|handlefunc|(?m:^\\s*post)|(?:url|path|pathname) ?[=!]==?)[( ]\\s{0,20}[\"'](?:POST )?(/[\\w/.-]{0,100})[\"']");
    private static final int MOST_ID_FIELDS = 3;

    private final List<String> texts;
    private final Map<String, String> onlyInExample;

    Sources(List<String> texts) {
        this(texts, "");
    }

    /** @param example the text of its {@code .env.example} */
    Sources(List<String> code, String example) {
        texts = Stream.concat(code.stream(), Stream.of(example)).toList();
        onlyInExample = variablesIn(List.of(example));
        if (!onlyInExample.isEmpty()) {
            Map<String, String> defaults = variablesIn(code);
            onlyInExample.keySet().removeIf(name -> !defaults.getOrDefault(name, "")
                    .isEmpty());
        }
    }

    /** Each variable that it reads, with its default or else an empty text. */
    Map<String, String> variables() {
        return variablesIn(texts);
    }

    /** The example's values for the variables that have no default in the code, which may insist on them. */
    Map<String, String> onlyInExample() {
        return Collections.unmodifiableMap(onlyInExample);
    }

    private static Map<String, String> variablesIn(List<String> texts) {
        Map<String, String> defaults = new TreeMap<>();
        for (Pattern form : VARIABLES) {
            for (String text : texts) {
                for (Matcher found = form.matcher(text); found.find(); ) {
                    defaults.merge(
                            found.group("name"),
                            Objects.requireNonNullElse(found.group("text"), ""),
                            (first, next) -> first.isEmpty() ? next : first);
                }
            }
        }
        return defaults;
    }

    /** The most often named first. */
    List<Service> services() {
        return byFrequency(
                Service.ALL.stream().flatMap(service -> all(service.sign()).map(found -> service)));
    }

    /** The ports that it names on this machine, under this scheme. */
    List<Integer> ports(String scheme) {
        return byFrequency(all(LOOPBACK)
                .filter(found -> scheme.equals(
                        found.group(1) == null ? "" : found.group(1).replaceFirst("(?<=amqp|redis)s$", "") + "://"))
                .map(found -> Integer.valueOf(found.group(2)))
                .filter(port -> port > 1023 && port < 65_536));
    }

    boolean mentions(String regex) {
        return all(Pattern.compile(regex, Pattern.CASE_INSENSITIVE)).findAny().isPresent();
    }

    /** The fields that may hold a message's id. */
    List<String> idFields() {
        return byFrequency(all(ID_FIELD)
                        .map(found -> found.group(1))
                        .filter(field -> !CLIENTS_OWN_ID.matcher(field).matches()))
                .stream()
                .limit(MOST_ID_FIELDS)
                .toList();
    }

    Optional<String> mailField() {
        return byFrequency(all(MAIL_FIELD).map(found -> found.group(1))).stream()
                .findFirst();
    }

    /** The paths that it takes posts on, the likeliest for pushed messages first. */
    List<String> postRoutes() {
        return all(POST_ROUTE)
                .map(found -> found.group(1))
                .distinct()
                .sorted(Comparator.comparing(path -> !path.matches("(?i).*(hook|push|task|event|pubsub).*")))
                .toList();
    }

    /** The first group of each match. */
    Stream<String> find(String regex) {
        return all(Pattern.compile(regex, Pattern.CASE_INSENSITIVE))
                .map(found -> found.group(1))
                .distinct();
    }

    /** Each as far as its host and port. */
    Stream<String> urls() {
        return find(FIXED_URL);
    }

    Optional<String> queue() {
        return byFrequency(all(QUEUE).map(found -> found.group(1))).stream().findFirst();
    }

    private Stream<MatchResult> all(Pattern form) {
        return texts.stream().flatMap(text -> form.matcher(text).results());
    }

    private static <T> List<T> byFrequency(Stream<T> items) {
        return items
                .collect(Collectors.groupingBy(item -> item, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<T, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }
}
