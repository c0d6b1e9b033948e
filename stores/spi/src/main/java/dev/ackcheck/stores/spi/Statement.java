package dev.ackcheck.stores.spi;

import java.util.List;
import java.util.Set;

/**
 * One execution of one statement. Table names are in lower case, with no quotes and no schema.
 *
 * @param parameters as text, a null as {@code NULL}; the data of a COPY is one parameter
 * @param opaque whether it may write to tables that it does not name
 * @param probe whether it can find no row whatever the tables hold, or reads the catalog
 * @param serial tells two executions of the same statement apart
 */
public record Statement(
        int instance,
        String sql,
        List<String> parameters,
        Set<String> writes,
        Set<String> reads,
        boolean opaque,
        boolean probe,
        long serial) {
    public boolean mayWrite() {
        return opaque || !writes.isEmpty();
    }

    public Statement withData(String data) {
        return new Statement(instance, sql, List.of(data), writes, reads, opaque, probe, serial);
    }
}
