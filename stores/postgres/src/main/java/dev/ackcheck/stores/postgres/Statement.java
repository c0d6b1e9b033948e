package dev.ackcheck.stores.postgres;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One execution of one statement. Table names are in lower case, with no quotes and no schema.
 *
 * @param parameters as text, a null as {@code NULL}; the data of a COPY is one parameter
 * @param opaque whether it may write to tables that it does not name
 * @param serial tells two executions of the same statement apart
 */
public record Statement(
        int instance,
        String sql,
        List<String> parameters,
        Set<String> writes,
        Set<String> reads,
        boolean opaque,
        long serial) {
    public boolean mayWrite() {
        return opaque || !writes.isEmpty();
    }

    public static Set<String> tablesRead(String sql) {
        Set<String> tables = new LinkedHashSet<>();
        Sql.split(sql).forEach(part -> tables.addAll(part.reads()));
        return Collections.unmodifiableSet(tables);
    }

    Statement withData(String data) {
        return new Statement(instance, sql, List.of(data), writes, reads, opaque, serial);
    }
}
