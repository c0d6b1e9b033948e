package dev.ackcheck.stores.mongodb;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.bson.BsonDocument;
import org.junit.jupiter.api.Test;

class QueryTest {
    @Test
    void findsANumberAsTextOrAsANumber() {
        assertThat(new Query("ledger", "{\"order\": ${id}}", "").bound(Map.of("id", "17")))
                .isEqualTo(BsonDocument.parse("{order: {$in: ['17', {$numberLong: '17'}]}}"));
    }

    @Test
    void aValueStaysText() {
        String id = "\", \"$where\": \"1";
        BsonDocument bound = new Query("ledger", "{\"order\": \"o-${id}\"}", "").bound(Map.of("id", id));

        assertThat(bound.keySet()).containsExactly("order");
        assertThat(bound.getString("order").getValue()).isEqualTo("o-" + id);
    }

    @Test
    void anIdStaysTextInAPattern() {
        assertThat(new Query("notes", "{\"text\": {\"$regex\": \"${id}\"}}", "")
                        .bound(Map.of("id", "a.("))
                        .getDocument("text")
                        .getString("$regex")
                        .getValue())
                .isEqualTo("\\Qa.(\\E");
    }
}
