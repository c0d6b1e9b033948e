package dev.ackcheck.brokers.sqs;

import io.netty.handler.codec.http.HttpRequest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One SQS request, in either dialect. A call that is no batch is its own only entry. */
record Call(Http<HttpRequest> http, Dialect dialect, String action, String queue, Fields fields, List<Fields> batch) {
    /** Nothing if the request is not for SQS. */
    static Optional<Call> of(Http<HttpRequest> http) throws IOException {
        return (http.header("Content-Type").contains("x-amz-json") ? new JsonDialect() : new QueryDialect()).read(http);
    }

    boolean isBatch() {
        return action.endsWith("Batch");
    }

    boolean isOneOrBatchOf(String single) {
        return action.equals(single) || action.equals(single + "Batch");
    }

    List<Fields> entries() {
        return isBatch() ? batch : List.of(fields);
    }
}
