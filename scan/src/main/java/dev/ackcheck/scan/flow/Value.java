package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** What is known of a value: a constant, a function, an object with some fields, or only where it came from. */
public final class Value {
    private static final int LONGEST_PATH = 200;
    private static final Location NOWHERE = new Location("", 0);

    /** Null, or an argument that was left out. Nothing is ever stored in it. */
    public static final Value NOTHING = new Value("null", NOWHERE);

    final Map<String, Value> fields = new LinkedHashMap<>(0);
    /** Members that were read and never set. */
    final Map<String, Value> reads = new LinkedHashMap<>(0);

    /** Where each field is set. */
    final Map<String, Location> places = new HashMap<>(0);

    final List<Value> items = new ArrayList<>(0);
    final List<Value> sources = new ArrayList<>(0);
    /** The functions that it may be, as an entry of a table of handlers. */
    final List<Value> choices = new ArrayList<>(0);

    final List<Step> calls = new ArrayList<>(0);

    @Nullable
    String text;
    /** Whether a condition on it may be decided. */
    boolean firm;
    /** Whether the text is a time in milliseconds. */
    boolean duration;
    /** Whether a field that it lacks is known to be absent. */
    boolean closed;
    /** Whether it changes from one turn of a loop to the next. */
    boolean varies;
    /** Whether it comes from outside, as a message does. */
    boolean given;

    boolean isClass;
    /** Whether one instance serves every caller, as an injected one does. */
    boolean shared;

    String variable = "";
    /** The operator that made it, where the result is unknown. */
    String operator = "";
    /** The type that it was first declared with. */
    String declared = "";

    /** The method of an interface that it is. */
    @Nullable
    Closure signature;

    @Nullable
    Closure function;

    @Nullable
    Type type;

    @Nullable
    Scope module;

    @Nullable
    Step maker;
    /** For a literal, the place in a trace at which it is made. */
    @Nullable
    Region birth;
    /** The work that it is a promise of, or the error of. */
    @Nullable
    Region work;

    final String path;
    private final Location place;

    Value(String path, Location place) {
        this.path = path.length() > LONGEST_PATH
                ? path.substring(0, LONGEST_PATH / 2) + path.substring(path.length() - LONGEST_PATH / 2)
                : path;
        this.place = place;
    }

    public static Value constant(String text, Location place) {
        Value value = new Value("", place);
        value.text = text;
        value.firm = true;
        return value;
    }

    static Value of(double number, Location place) {
        return constant(number == Math.rint(number) ? Long.toString((long) number) : Double.toString(number), place);
    }

    static Value from(String path, Location place, List<Value> sources) {
        Value value = new Value(path, place);
        sources.stream().filter(Value::present).forEach(value.sources::add);
        return value;
    }

    /** The same constant, on which no condition is decided. */
    Value loose() {
        Value copy = from(path, place, List.of(this));
        copy.text = text;
        copy.duration = duration;
        copy.variable = variable;
        return copy;
    }

    void set(String key, Value field, Location at) {
        fields.put(key, field);
        places.put(key, at);
    }

    /** Takes in a spread. */
    void absorb(Value other) {
        fields.putAll(other.fields);
        places.putAll(other.places);
        items.addAll(List.copyOf(other.items));
        if (!other.closed && other.present() && !other.isConstant()) {
            closed = false;
            sources.add(other);
        }
    }

    /** As the key of an entry: a library's constant goes by its name. */
    String key() {
        return text != null ? text : Words.after(path, '.');
    }

    /** Whether more is known of it than where it came from. */
    boolean isSubstantial() {
        return function != null
                || !choices.isEmpty()
                || type != null
                || module != null
                || !fields.isEmpty()
                || !items.isEmpty()
                || (maker != null && maker.is(Step.Form.LIBRARY));
    }

    /** Whether it is made by one of some consecutive steps, or between them. */
    public boolean isMadeIn(Trace trace, int from, int to) {
        return maker != null
                ? maker.trace() == trace && maker.index() >= from && maker.index() < to
                : birth != null && birth.trace == trace && birth.from >= from && birth.from <= to;
    }

    /** Whether it is a list, map, queue or channel in the process's own memory. */
    public boolean isCollection() {
        return birth != null
                ? type == null && path.isEmpty()
                : !given
                        && Words.has(
                                path(),
                                "(^|[. ])(\\w*(Set|Map|List|Dictionary|Deque|BlockingQueue|LinkedQueue|LRU\\w*|TTLCache)|NodeCache|Caffeine\\..*"
                                        + "|set|deque|defaultdict|OrderedDict|make|newKeySet|Hash|(queue|asyncio)\\.Queue|Channel\\.Create\\w+.*)( \\w+)?$");
    }

    /** The file that declares its class. */
    public String typeFile() {
        return type == null ? "" : type.scope.file;
    }

    public String operator() {
        return operator;
    }

    /** The names that lead to it, from an import or a declared type, such as {@code kafkajs.Kafka.producer}. */
    public String path() {
        return declared.isEmpty() ? path : declared + " " + path;
    }

    public Location place() {
        return place;
    }

    public boolean present() {
        return this != NOTHING;
    }

    public boolean isConstant() {
        return text != null;
    }

    /** Empty if it is no constant. */
    public String text() {
        return text == null ? "" : text;
    }

    /** Its text, or else its own name, in plain form: "none" for both {@code "NONE"} and {@code AckPolicy.None}. */
    public String word() {
        return Words.plain(key());
    }

    public OptionalDouble number() {
        return text != null && Words.is(text, "-?\\d{1,18}(\\.\\d+)?(e\\d)?")
                ? OptionalDouble.of(Double.parseDouble(text))
                : OptionalDouble.empty();
    }

    /** The unit is the milliseconds in one, for a number that names none. */
    public OptionalDouble millis(double unit) {
        if (number().isPresent()) {
            return OptionalDouble.of(number().getAsDouble() * (duration ? 1 : unit));
        }
        Matcher written =
                Words.pattern("(?i)(?:PT)?(\\d+(?:\\.\\d+)?) ?(ms|s|m|h|d)").matcher(text());
        return written.matches()
                ? OptionalDouble.of(Double.parseDouble(written.group(1))
                        * Times.unit(written.group(2)).orElse(unit))
                : OptionalDouble.empty();
    }

    public boolean isTrue() {
        return Words.is(text(), "(?i)true|yes|on|1");
    }

    public boolean isFalse() {
        return Words.is(text(), "(?i)false|no|off|0");
    }

    public boolean varies() {
        return varies;
    }

    public boolean isGiven() {
        return given;
    }

    /** The environment variable that it is read from, if any. */
    public String variable() {
        return variable;
    }

    public Optional<Step> maker() {
        return Optional.ofNullable(maker);
    }

    /** The function's own tree, or nothing. */
    public Node function() {
        return function == null ? Node.NONE : function.node();
    }

    /** The name of its class in this repository, or of the class that it is. */
    public String typeName() {
        return type == null ? "" : type.name();
    }

    public Map<String, Value> fields() {
        return Collections.unmodifiableMap(fields);
    }

    /** The members that were taken from it, of which nothing else is known. */
    public Map<String, Value> reads() {
        return Collections.unmodifiableMap(reads);
    }

    public List<Value> items() {
        return Collections.unmodifiableList(items);
    }

    /** The library calls that were made on it. */
    public List<Step> calls() {
        return Collections.unmodifiableList(calls);
    }

    /** Itself and what it was made from, the nearest first. It goes on past a value only if that passes the test. */
    public List<Value> lineage(Predicate<Value> through) {
        return Lineage.of(this, through, Lineage.LONGEST);
    }

    public List<Value> lineage() {
        return nearest(Lineage.LONGEST);
    }

    /** The first few of its lineage. */
    public List<Value> nearest(int count) {
        return Lineage.of(this, value -> true, count);
    }

    /** Its text with a question mark for each unknown part, as a query or an address is put together. */
    public String sketch() {
        return Lineage.sketch(this);
    }
}
