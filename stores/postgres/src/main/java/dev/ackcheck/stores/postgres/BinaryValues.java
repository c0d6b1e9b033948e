package dev.ackcheck.stores.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.regex.Pattern;
import org.postgresql.core.Oid;
import org.postgresql.util.ByteConverter;

/** Renders a parameter in binary format as Postgres would print it, for the types that may carry an id. */
final class BinaryValues {
    private static final Set<Integer> ARRAYS = Set.of(
            Oid.INT2_ARRAY,
            Oid.INT4_ARRAY,
            Oid.INT8_ARRAY,
            Oid.UUID_ARRAY,
            Oid.TEXT_ARRAY,
            Oid.VARCHAR_ARRAY,
            Oid.BPCHAR_ARRAY,
            Oid.NAME_ARRAY,
            Oid.JSON_ARRAY,
            Oid.JSONB_ARRAY,
            Oid.NUMERIC_ARRAY,
            Oid.BOOL_ARRAY);
    private static final int MOST_DIMENSIONS = 6;
    private static final Pattern NEEDS_QUOTES = Pattern.compile("(?i)\\A(null)?\\z|[{},\"\\\\\\s]");

    private BinaryValues() {}

    static String text(int type, byte[] value) {
        ByteBuffer bytes = ByteBuffer.wrap(value);
        return switch (type) {
            case Oid.BOOL -> bytes.get() == 0 ? "f" : "t";
            case Oid.INT2 -> Short.toString(bytes.getShort());
            case Oid.INT4 -> Integer.toString(bytes.getInt());
            case Oid.INT8 -> Long.toString(bytes.getLong());
            case Oid.UUID -> new UUID(bytes.getLong(), bytes.getLong()).toString();
            case Oid.TEXT, Oid.VARCHAR, Oid.BPCHAR, Oid.NAME, Oid.JSON -> new String(value, UTF_8);
            // The first byte is a version.
            case Oid.JSONB -> new String(value, 1, value.length - 1, UTF_8);
            case Oid.NUMERIC -> numeric(ByteConverter.numeric(value));
            default -> ARRAYS.contains(type) ? array(bytes) : new String(value, ISO_8859_1);
        };
    }

    private static String numeric(Number number) {
        return number instanceof BigDecimal decimal ? decimal.toPlainString() : number.toString();
    }

    private static String array(ByteBuffer bytes) {
        int dimensions = bytes.getInt();
        bytes.getInt(); // Whether it has nulls.
        int elementType = bytes.getInt();
        List<Integer> sizes = new ArrayList<>();
        while (sizes.size() < dimensions) {
            sizes.add(bytes.getInt());
            bytes.getInt(); // The lower bound.
        }
        if (dimensions > MOST_DIMENSIONS || ARRAYS.contains(elementType)) {
            throw new IllegalArgumentException("an array is nested deeper than Postgres allows");
        }
        // With an empty dimension, the others could be of any size in a few bytes.
        return sizes.isEmpty() || sizes.stream().anyMatch(size -> size <= 0)
                ? "{}"
                : elements(bytes, elementType, sizes);
    }

    private static String elements(ByteBuffer bytes, int type, List<Integer> sizes) {
        StringJoiner all = new StringJoiner(",", "{", "}");
        for (int index = 0; index < sizes.get(0); index++) {
            all.add(
                    sizes.size() > 1
                            ? elements(bytes, type, sizes.subList(1, sizes.size()))
                            : Frames.value(bytes)
                                    .map(value -> quoted(text(type, value)))
                                    .orElse("NULL"));
        }
        return all.toString();
    }

    private static String quoted(String element) {
        return NEEDS_QUOTES.matcher(element).find()
                ? '"' + element.replace("\\", "\\\\").replace("\"", "\\\"") + '"'
                : element;
    }
}
