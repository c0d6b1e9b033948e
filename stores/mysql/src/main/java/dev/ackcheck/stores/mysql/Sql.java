package dev.ackcheck.stores.mysql;

import com.alibaba.druid.DbType;
import com.alibaba.druid.sql.SQLUtils;
import com.alibaba.druid.sql.ast.SQLStatement;
import com.alibaba.druid.sql.ast.expr.SQLMethodInvokeExpr;
import com.alibaba.druid.sql.ast.statement.SQLSelectItem;
import com.alibaba.druid.sql.dialect.mysql.visitor.MySqlASTVisitorAdapter;
import com.alibaba.druid.sql.dialect.mysql.visitor.MySqlSchemaStatVisitor;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.sql.Clauses;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One statement, and what can be told from it. Its tables come from a parser; one that it cannot read may write anywhere. */
record Sql(String text, Sql.Kind kind, Set<String> writes, Set<String> reads, boolean opaque, boolean probe) {
    private static final Pattern COMMENTS = Pattern.compile("(?s)^(?:\\s++|/\\*(?![!M]).*?\\*/|(?:--|#)[^\\n]*+)*+");
    private static final Pattern LOCKS = Pattern.compile("(?i)(get|release|is_free|is_used)_lock");
    private static final Pattern CATALOG = Pattern.compile("(?i)\\b(information|performance)_schema\\b");
    private static final Pattern HEX_UUID = Pattern.compile("(?i)(?<=x'|0x)\\p{XDigit}{32}\\b");

    /** By how it begins. The first that fits counts. */
    enum Kind {
        BEGIN("begin|start\\s+transaction|lock\\s+tables?"),
        COMMIT("commit|set\\s+(@@)?(session[ .])?autocommit\\s*=\\s*(1|on|true)"),
        ROLLBACK_TO("rollback\\s+(work\\s+)?to"),
        ROLLBACK("rollback"),
        SAVEPOINT("savepoint"),
        USE("use"),
        TWO_PHASE("xa"),
        /** It commits what came before it, and itself. */
        DEFINITION("(create|drop)(?!\\s+temporary)|alter|rename|truncate"),
        HARMLESS("set|show|describe|desc|explain|release|unlock|kill|prepare|deallocate|do"),
        READ("\\(*\\s*select"),
        QUERY("with|insert|update|delete|replace"),
        OTHER("");

        private final Pattern start;

        Kind(String start) {
            this.start = Pattern.compile("(?i)(" + start + ")\\b");
        }
    }

    static List<Sql> split(String text) {
        List<SQLStatement> parsed = parse(text);
        return parsed.size() > 1
                ? parsed.stream()
                        .map(part -> of(SQLUtils.toMySqlString(part), part))
                        .toList()
                : List.of(of(text, parsed.isEmpty() ? null : parsed.get(0)));
    }

    private static List<SQLStatement> parse(String text) {
        try {
            return SQLUtils.parseStatements(text, DbType.mysql);
        } catch (RuntimeException | StackOverflowError unreadable) {
            return List.of();
        }
    }

    private static Sql of(String text, @Nullable SQLStatement parsed) {
        String bare = COMMENTS.matcher(text).replaceFirst("");
        Kind kind = Stream.of(Kind.values())
                .filter(it -> it.start.matcher(bare).lookingAt())
                .findFirst()
                .orElse(Kind.OTHER);
        Set<String> writes = new LinkedHashSet<>();
        Set<String> reads = new LinkedHashSet<>();
        boolean read = parsed != null && (kind == Kind.READ || kind == Kind.QUERY) && findTables(parsed, writes, reads);
        boolean opaque =
                kind == Kind.DEFINITION || (kind == Kind.OTHER && !bare.isEmpty()) || (kind == Kind.QUERY && !read);
        boolean probe =
                kind == Kind.READ && (CATALOG.matcher(text).find() || new Clauses(text.replace("`", "")).findsNoRow());
        return new Sql(text, kind, writes, reads, opaque, probe);
    }

    private static boolean findTables(SQLStatement parsed, Set<String> writes, Set<String> reads) {
        MySqlSchemaStatVisitor tables = new MySqlSchemaStatVisitor();
        try {
            parsed.accept(tables);
        } catch (RuntimeException | StackOverflowError unreadable) {
            return false;
        }
        tables.getTables().forEach((table, uses) -> {
            String name = table.getName().replaceAll("^.*\\.|[`\"]", "").toLowerCase(Locale.ROOT);
            boolean written = uses.getInsertCount() + uses.getUpdateCount() + uses.getDeleteCount() > 0;
            (written ? writes : reads).add(name);
        });
        return !writes.isEmpty() || parsed instanceof com.alibaba.druid.sql.ast.statement.SQLSelectStatement;
    }

    /** Named locks are the whole server's, so each trial's get names of their own. Nothing for text that has none. */
    static Optional<String> withOwnLocks(String text) {
        List<SQLStatement> parsed = LOCKS.matcher(text).find() ? parse(text) : List.of();
        List<SQLMethodInvokeExpr> calls = new ArrayList<>();
        parsed.forEach(statement -> statement.accept(new MySqlASTVisitorAdapter() {
            @Override
            public void endVisit(SQLMethodInvokeExpr call) {
                if (LOCKS.matcher(call.getMethodName()).matches()
                        && !call.getArguments().isEmpty()) {
                    calls.add(call);
                }
            }
        }));
        for (SQLMethodInvokeExpr call : calls) {
            if (call.getParent() instanceof SQLSelectItem column && column.getAlias() == null) {
                column.setAlias('`' + call.toString().replace("`", "``") + '`');
            }
            call.setArgument(
                    0,
                    SQLUtils.toMySqlExpr("sha2(concat(database(), "
                            + SQLUtils.toMySqlString(call.getArguments().get(0)) + "), 256)"));
        }
        return calls.isEmpty() ? Optional.empty() : Optional.of(SQLUtils.toSQLString(parsed, DbType.mysql));
    }

    /** The savepoint that it names. */
    String lastWord() {
        return text.replaceAll("[`;\\s]+$", "").replaceAll("(?s).*[`\\s]", "").toLowerCase(Locale.ROOT);
    }

    /** A UUID that is kept as 16 bytes is written out too, so that it names its message. */
    Statement run(int instance, List<String> parameters, long serial) {
        Stream<String> ids = HEX_UUID.matcher(text).results().map(found -> new UUID(
                        Long.parseUnsignedLong(found.group(), 0, 16, 16),
                        Long.parseUnsignedLong(found.group(), 16, 32, 16))
                .toString());
        return new Statement(
                instance, text, Stream.concat(parameters.stream(), ids).toList(), writes, reads, opaque, probe, serial);
    }
}
