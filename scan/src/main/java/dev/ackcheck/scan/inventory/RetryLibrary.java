package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Json;
import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.project.Entry;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * One entry of retry-libraries.yaml.
 *
 * @param call a pattern for the name of the call or annotation that wraps the work, or that sets up a client
 * @param from a pattern for where that comes from
 * @param client whether it is set up on an HTTP client, and so wraps every call of that
 * @param attempts by default; 0 for no limit, and -1 for a limit in time
 */
record RetryLibrary(
        String name,
        String call,
        String from,
        boolean client,
        int attempts,
        String backoff,
        boolean selective,
        String defaults) {
    static final List<RetryLibrary> ALL = load();

    private static final String ANY = ALL.stream().map(RetryLibrary::from).collect(Collectors.joining("|"));
    private static final String TOTAL = "(max|numof)?attempts|stopafterattempt|(max)?tries";
    private static final String MORE =
            "(max)?retries|maxretryattempts|retry(count|max)|total|max|retrylimit|waitandretry|retry";
    private static final String FILTER =
            "retry(condition|onexceptions?|exceptions|if\\w*|for|on|onresult\\w*)|shouldretry|shouldhandle|giveup|noretryfor|include|exclude|ignoreexceptions?|handle\\w*|abort\\w+|on|checkretry";
    private static final String EVERYTHING =
            "(java\\.lang\\.)?(Runtime)?Exception|Throwable|StandardError|.*\\b(RequestException|HTTPError|RestClientException|FeignException)|.*handleAll";

    private static List<RetryLibrary> load() {
        Object entries = new Load(LoadSettings.builder().build())
                .loadFromInputStream(RetryLibrary.class.getResourceAsStream("retry-libraries.yaml"));
        return List.of(Json.MAPPER.convertValue(entries, RetryLibrary[].class));
    }

    static Optional<RetryLibrary> of(Step step) {
        return !step.on(ANY)
                ? Optional.empty()
                : ALL.stream()
                        .filter(library ->
                                (step.calls(library.call) || step.annotates(library.call)) && step.on(library.from))
                        .filter(library -> library.client
                                ? !step.calls("request")
                                        || step.argument(0).text().equals("retry")
                                : !step.bodies().isEmpty())
                        .findFirst();
    }

    Stream<Retry> retries(Step step, Facts facts, Effects effects) {
        Options options = optionsOf(step, facts);
        if (!client) {
            Region body = step.bodies().stream()
                    .filter(one -> !effects.in(Span.of(one)).isEmpty())
                    .findFirst()
                    .orElse(step.bodies().get(0));
            return Stream.of(described(
                    new Retry(name, step.place(), Span.of(body), effects.in(Span.of(body)), false)
                            .named(step.argument("name", -1).text()),
                    step,
                    options));
        }
        boolean unsafeToo = !selective
                || options.has("retrycondition|checkretry")
                || name.equals("retryablehttp")
                || options.all().stream()
                        .anyMatch(one -> one.is("(allowed)?methods|methodwhitelist")
                                && (!one.value().present()
                                        || one.value().lineage().stream().anyMatch(method -> method.word()
                                                .equals("post"))));
        boolean onlySafe = options.get("retrycondition").function().words().contains("idempotent")
                || options.get("retrycondition").path().contains("Idempotent");
        // Middleware is added in a block of the client's.
        Value wrapped = name.equals("axios-retry")
                ? step.argument(0)
                : step.calls("request")
                        ? step.regions().stream()
                                .flatMap(region -> region.owners().stream())
                                .findFirst()
                                .orElse(step)
                                .result()
                        : step.result();
        List<Effect> sends = facts.calls("get|post|put|patch|delete|request|do").stream()
                .filter(sent -> sent.receiver() == wrapped
                        || sent.options().values().contains(wrapped)
                        || (wrapped.path().equals("axios")
                                && sent.receiver().path().equals("axios")))
                .flatMap(sent -> effects.of(sent).stream())
                .toList();
        // A client whose calls are out of sight is still set up for some.
        return (sends.isEmpty() && !name.equals("got")
                        ? Stream.of(new Effect(step, Effect.Medium.HTTP, Effect.Change.NONE, Radius.DATA, "a request"))
                        : sends.stream())
                .filter(effect -> (unsafeToo && !onlySafe) || effect.change() != Effect.Change.ADDS)
                .map(effect -> described(
                        new Retry(
                                name,
                                step.place(),
                                new Span(
                                        effect.step().trace(),
                                        effect.step().index(),
                                        effect.step().index() + 1),
                                List.of(effect),
                                false),
                        step,
                        options));
    }

    /** Resilience4j's annotation names an instance of the config. */
    private Options optionsOf(Step step, Facts facts) {
        Options own = client ? Options.given(step).and(Options.in(step, List.of(step.result()))) : step.options();
        String instance = Words.plain(step.argument("name", -1).text());
        return !name.equals("resilience4j") || instance.isEmpty()
                ? own
                : Options.of(facts.config().all().stream()
                        .filter(entry -> entry.plainKey().startsWith("resilience4jretryinstances" + instance)
                                || entry.plainKey().startsWith("resilience4jretrybackends" + instance)
                                || entry.plainKey().startsWith("resilience4jretryconfigs"))
                        .map(entry -> Facts.optionOf(
                                Words.is(entry.leaf(), "\\d+")
                                        ? new Entry(
                                                entry.path()
                                                        .subList(0, entry.path().size() - 1),
                                                entry.value(),
                                                entry.place())
                                        : new Entry(
                                                List.of(entry.key().split("\\.", -1)), entry.value(), entry.place())))
                        .toList());
    }

    private Retry described(Retry retry, Step step, Options options) {
        String words = Words.split(options.all().stream()
                        .filter(one -> one.value().present()
                                && !one.value().isFalse()
                                && !one.value().word().equals("none"))
                        .map(Option::name)
                        .collect(Collectors.joining(" "))
                + " "
                + options.values().stream()
                        .filter(value -> !value.isConstant())
                        .map(value -> Words.after(value.path(), '.'))
                        .collect(Collectors.joining(" ")));
        Optional<Setting> limit = options.all().stream()
                .filter(one -> one.is(TOTAL)
                        || (one.is(MORE) && (one.value().isConstant() || !one.is("retry|max|waitandretry"))))
                .findFirst()
                .map(one -> !one.value().present()
                                || (one.is("attempts") && one.value().isFalse())
                        ? Setting.of(Setting.UNLIMITED, one)
                        : Setting.count(one, one.is(TOTAL) ? 0 : 1))
                .or(() -> options.find(".*forever|infiniteretry")
                        .filter(one -> !one.value().isFalse())
                        .map(one -> Setting.of(Setting.UNLIMITED, one)))
                .or(() -> options.find("maxelapsedtime|maxtime|stop|maxduration|simpleretrypolicy|maxretrytime")
                        .map(one -> one.value().isFalse() || one.value().word().equals("stopnever")
                                ? Setting.of(Setting.UNLIMITED, one)
                                : Setting.of("", one)));
        retry.set(
                Key.ATTEMPTS,
                limit.map(found -> found.is(Setting.UNLIMITED)
                                && options.find("maxretrytime|maxtime|maxduration")
                                        .isPresent()
                        ? Setting.UNKNOWN
                        : found),
                attempts == 0 ? Setting.UNLIMITED : attempts,
                defaults);
        retry.set(Key.BACKOFF, backoffOf(options, words), backoff, defaults);
        List<Step> inside = retry.body().steps();
        boolean aborts = inside.stream()
                .anyMatch(one -> one.calls("aborterror|bail|permanent|unrecoverable")
                        || (one.is(Step.Form.OWN) && one.name().equals("bail")));
        Optional<Setting> filter = options.all().stream()
                .filter(one -> one.is(FILTER) && one.value().present())
                .findFirst()
                .or(() -> Optional.of(new Option("", "", step.argument(name.equals("backoff") ? 1 : 0), step.place()))
                        .filter(one ->
                                step.is(Step.Form.ANNOTATION) && one.value().present()))
                .map(one -> Setting.of(
                        !takesAll(one.value()) || options.has("giveup|noretryfor|exclude|ignoreexceptions?|abort\\w+"),
                        one))
                .or(() -> options.find("statusforcelist|(retry)?status(es|codes)")
                        .map(one -> Setting.of(
                                one.value().lineage().stream().noneMatch(code -> Words.is(code.text(), "40[0-4]|422")),
                                one)));
        retry.set(Key.SELECTIVE, aborts ? Optional.of(Setting.at(true, step.place())) : filter, selective, defaults);
        return retry;
    }

    private static boolean takesAll(Value filter) {
        if (filter.function().present()) {
            return Words.is(filter.function().child(1).words(), "(return )?(true|is success status code \\w+)");
        }
        return filter.lineage().stream()
                        .anyMatch(part -> Words.is(part.isConstant() ? part.text() : part.path(), EVERYTHING))
                && filter.lineage().stream().noneMatch(part -> part.function().present());
    }

    private Optional<Setting> backoffOf(Options options, String words) {
        Optional<Option> chosen = options.find(
                ".*(jitter|random).*|retrydelay|wait.*|interval.*|delay.*|.*backoff.*|.*exponential.*|factor|multiplier|mintimeout");
        if (chosen.isEmpty()) {
            return Words.has(words, "\\bconstant\\b") && !backoff.equals(Retry.JITTERED)
                    ? Optional.of(Setting.byDefault(Retry.FIXED, ""))
                    : Optional.empty();
        }
        String code = options.values().stream()
                .filter(value -> value.function().present())
                .map(value -> value.function().words())
                .filter(text -> text.length() < 400)
                .collect(Collectors.joining(" "));
        boolean off = options.all().stream()
                .anyMatch(one -> one.is(".*(jitter|randomiz).*")
                        && (!one.value().present()
                                || one.value().isFalse()
                                || one.value().word().equals("none")));
        boolean jitters = !off
                && (Words.has(words + code, "jitter|random|exponential delay")
                        || (backoff.equals(Retry.JITTERED)
                                && !Words.has(words, "fixed ?delay|constant ?back|back off delay")));
        boolean grows = !options.get("factor|multiplier").text().equals("1")
                && (Words.has(
                                words + code,
                                "expo|multiplier|factor|\\bpow\\b|fibonacci|increment|linear|back off delay|withbackoff")
                        || (!Words.has(words, "fixed|constant")
                                && (backoff.equals(Retry.GROWING) || backoff.equals(Retry.JITTERED))));
        boolean computed = chosen.get().value().function().present()
                && !Words.is(
                        chosen.get().value().function().child(1).words(), "return (time span )?(from \\w+ )?[\\d ]+");
        return Optional.of(Setting.of(
                jitters ? Retry.JITTERED : grows ? Retry.GROWING : computed ? "" : Retry.FIXED, chosen.get()));
    }
}
