package dev.ackcheck.selfcheck;

import com.mongodb.ConnectionString;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.ReplaceOptions;
import org.bson.Document;

/** The selfcheck's handlers for a database of documents. */
public final class Receipts {
    private final ConnectionString url = new ConnectionString(System.getenv("STORE_URL"));
    private final MongoCollection<Document> ledger = MongoClients.create(url)
            .getDatabase(String.valueOf(url.getDatabase()))
            .getCollection("ledger");

    public void broken(String order) {
        ledger.insertOne(new Document("order", order));
    }

    public void fixed(String order) {
        ledger.replaceOne(new Document("_id", order), new Document("order", order), new ReplaceOptions().upsert(true));
    }
}
