package dev.ackcheck.stores.mongodb;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bson.BsonArray;
import org.bson.BsonBinary;
import org.bson.BsonDocument;
import org.bson.BsonInt64;
import org.bson.BsonString;
import org.bson.BsonValue;

/** What an effect asks of a collection. With no field, it counts. */
record Query(String collection, String filter, String field) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(id|key|seq)}");
    private static final Pattern UNQUOTED = Pattern.compile("(?<=:)\\s*(\\$\\{\\w+})(?=\\s*[,}])");

    static Query of(String json) {
        BsonDocument parts = BsonDocument.parse(json);
        return new Query(
                parts.getString("collection").getValue(),
                parts.getString("filter").getValue(),
                parts.getString("field").getValue());
    }

    BsonDocument unbound() {
        return BsonDocument.parse(UNQUOTED.matcher(filter).replaceAll("\"$1\""));
    }

    /** Values go in after the parse, so that they stay text. */
    BsonDocument bound(Map<String, String> named) {
        return bind("", unbound(), named).asDocument();
    }

    private static BsonValue bind(String name, BsonValue value, Map<String, String> named) {
        if (value.isDocument()) {
            value.asDocument().replaceAll((key, inner) -> bind(key, inner, named));
        } else if (value.isArray()) {
            value.asArray().replaceAll(inner -> bind("$", inner, named));
        } else if (value.isString()) {
            String text = PLACEHOLDER.matcher(value.asString().getValue()).replaceAll(found -> {
                String given = named.getOrDefault(found.group(1), "");
                return Matcher.quoteReplacement(name.equals("$regex") ? Pattern.quote(given) : given);
            });
            return name.startsWith("$")
                            || !PLACEHOLDER.matcher(value.asString().getValue()).matches()
                    ? new BsonString(text)
                    : inAnyType(text);
        }
        return value;
    }

    private static BsonValue inAnyType(String text) {
        BsonArray forms = new BsonArray(List.of(new BsonString(text)));
        if (text.matches("\\d{1,18}")) {
            forms.add(new BsonInt64(Long.parseLong(text)));
        } else if (text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){4}\\p{XDigit}{8}")) {
            forms.add(new BsonBinary(UUID.fromString(text)));
        }
        return new BsonDocument("$in", forms);
    }
}
