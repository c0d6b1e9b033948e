package dev.ackcheck.stores.mongodb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.Transaction;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bson.BsonBinary;
import org.bson.BsonDocument;
import org.bson.BsonValue;

/** The open transactions. Each belongs to a session, which may use any connection. Only the tap's thread uses it. */
final class Sessions {
    /** One transaction so far. */
    static final class Open {
        final int instance;
        final List<Statement> all = new ArrayList<>();
        final List<Statement> changed = new ArrayList<>();
        /** A write of it was made to fail, which on a real server would have aborted it. */
        boolean doomed;

        Open(int instance) {
            this.instance = instance;
        }

        Optional<Transaction> written() {
            return Optional.of(new Transaction(instance, List.copyOf(all), List.copyOf(all), List.copyOf(changed)))
                    .filter(it -> all.stream().anyMatch(Statement::mayWrite));
        }
    }

    private final Map<BsonDocument, Open> open = new HashMap<>();
    private boolean conflicted;

    /** The one that a request is part of, if any. */
    Optional<Open> of(BsonDocument request, int instance) {
        if (!request.containsKey("autocommit")) {
            return Optional.empty();
        }
        if (request.containsKey("startTransaction")) {
            end(request);
        }
        return Optional.of(open.computeIfAbsent(request.getDocument("lsid"), first -> new Open(instance)));
    }

    void end(BsonDocument request) {
        open.remove(request.getDocument("lsid"));
    }

    void conflict() {
        conflicted = true;
    }

    /** Whether a write has met another's since this was last asked. */
    boolean conflicted() {
        boolean was = conflicted;
        conflicted = false;
        return was;
    }

    /** Forgets a dead instance's, and returns patterns for their sessions, with a login and without. */
    List<BsonDocument> abandon(int instance) {
        List<BsonDocument> ids = open.keySet().stream()
                .filter(id -> requireNonNull(open.get(id)).instance == instance)
                .toList();
        ids.forEach(open::remove);
        return ids.stream()
                .flatMap(id -> Stream.of("", MongoServer.USER + "@admin")
                        .map(user -> new BsonDocument("lsid", id.clone().append("uid", digest(user)))))
                .toList();
    }

    private static BsonValue digest(String user) {
        try {
            return new BsonBinary(MessageDigest.getInstance("SHA-256").digest(user.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
