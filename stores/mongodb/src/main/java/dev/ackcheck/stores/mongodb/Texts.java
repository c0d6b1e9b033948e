package dev.ackcheck.stores.mongodb;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.bson.BsonBinarySubType;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.bson.json.JsonWriterSettings;

/** Writes BSON as text in which an id can be found, whatever its type. */
final class Texts {
    private static final JsonWriterSettings PLAIN = JsonWriterSettings.builder()
            .binaryConverter((binary, out) -> out.writeString(
                    binary.getType() == BsonBinarySubType.UUID_STANDARD.getValue()
                            ? binary.asUuid().toString()
                            : new String(binary.getData(), ISO_8859_1)))
            .doubleConverter((number, out) -> out.writeNumber(
                    Double.isFinite(number)
                            ? java.math.BigDecimal.valueOf(number)
                                    .stripTrailingZeros()
                                    .toPlainString()
                            : number.toString()))
            .build();

    private Texts() {}

    static String of(BsonValue value) {
        String json = new BsonDocument("", value).toJson(PLAIN);
        return value.isString()
                ? value.asString().getValue()
                : json.substring("{\"\": ".length(), json.length() - 1).replaceAll("^\"|\"$", "");
    }
}
