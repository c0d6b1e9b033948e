package dev.ackcheck.stores.sql;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds why a query can never count past one. A form that it does not know is taken to have no cap. */
public final class CountCap {
    private static final String NAME = "(?:\\w+|\"[^\"]+\")";
    private static final String CAST = "(?: :: \\w+)?";
    private static final String TAIL = CAST + "(?: as)?(?: " + NAME + ")?";
    private static final String COLUMN = "(?:" + NAME + " \\. )?(" + NAME + ")";
    // Made of parameters and constants, so the same for every row.
    private static final String VALUE = "(?:(?:(?::|::|as) \\w+|\\d+|true|false|cast|[?|()]) ?)++";
    private static final List<Pattern> EQUALITIES =
            List.of(Pattern.compile(COLUMN + CAST + " = " + VALUE), Pattern.compile(VALUE + "= " + COLUMN + CAST));
    private static final Pattern COUNT = Pattern.compile("count \\( (?:distinct )?(?:\\*|" + COLUMN + ") \\)" + TAIL);
    private static final Pattern ONE = Pattern.compile("1" + TAIL);
    private static final Pattern EXISTS =
            Pattern.compile("(?:cast \\( |\\( )?exists \\(.*|case when exists \\(.*\\) then 1 (?:else 0 )?end" + TAIL);
    private static final Pattern TABLE = Pattern.compile("((?:" + NAME + " \\. )?(" + NAME + "))" + TAIL);
    private static final Pattern SUBQUERY = Pattern.compile("\\( (select .*) \\)" + TAIL);

    private CountCap() {}

    /** {@code uniqueKeys} gives those of a table as the query names it: a row for each, with commas between its columns. */
    public static Optional<String> of(String sql, Function<String, List<List<@Nullable String>>> uniqueKeys) {
        Clauses query = new Clauses(sql);
        String selected = query.text("select");
        boolean one = ONE.matcher(selected).matches();
        Matcher count = COUNT.matcher(selected);
        if (!query.single()) {
            return Optional.empty();
        }
        if (query.text("from").isEmpty()) {
            boolean exists = (EXISTS.matcher(selected).matches() && !selected.contains(" + "))
                    || ((one || count.matches()) && query.text("where").startsWith("exists"));
            return exists ? Optional.of("it only asks whether a row exists") : Optional.empty();
        }
        if (!one && !count.matches()) {
            return Optional.empty();
        }
        Matcher subquery = SUBQUERY.matcher(query.text("from"));
        if ((one && query.limitedTo(1)) || (subquery.matches() && new Clauses(subquery.group(1)).limitedTo(1))) {
            return Optional.of("it has limit 1");
        }
        Set<String> fixed = fixedColumns(query);
        if (selected.startsWith("count ( distinct") && count.group(1) != null && fixed.contains(bare(count.group(1)))) {
            return Optional.of("it counts the distinct values of " + bare(count.group(1)));
        }
        return uniqueKey(query, fixed, uniqueKeys);
    }

    private static Optional<String> uniqueKey(
            Clauses query, Set<String> fixed, Function<String, List<List<@Nullable String>>> uniqueKeys) {
        Matcher table = TABLE.matcher(query.text("from"));
        if (!table.matches()) {
            return Optional.empty();
        }
        String name = bare(table.group(2));
        return uniqueKeys.apply(table.group(1).replace(" . ", ".")).stream()
                .map(row -> List.of(requireNonNull(row.get(0)).split(",", -1)))
                .filter(fixed::containsAll)
                .findFirst()
                .map(key -> name + (key.size() == 1 ? "." + key.get(0) : " (" + String.join(", ", key) + ")")
                        + " is unique");
    }

    private static Set<String> fixedColumns(Clauses query) {
        return query.conditions().stream()
                .flatMap(condition -> EQUALITIES.stream().map(equality -> equality.matcher(condition)))
                .filter(Matcher::matches)
                .map(equality -> bare(equality.group(1)))
                .collect(Collectors.toSet());
    }

    private static String bare(String name) {
        return name.replace("\"", "");
    }
}
