package dev.ackcheck.brokers.sqs;

import io.netty.handler.codec.http.HttpRequest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One of the two wire protocols of SQS. */
interface Dialect {
    enum Listing {
        MESSAGES,
        SUCCESSFUL,
        FAILED
    }

    /** Nothing if the request is not for SQS. */
    Optional<Call> read(Http<HttpRequest> request) throws IOException;

    /** The body of the same receive, as a short poll. */
    byte[] withoutWait(Call receive) throws IOException;

    /** The items of one list in a successful answer. */
    List<Fields> items(Call call, byte[] answer, Listing listing) throws IOException;

    /** The MessageId in the answer to a single send. */
    String messageId(byte[] answer) throws IOException;

    /** An answer to a delete. The lists matter only for a batch. */
    byte[] deleted(Call call, List<String> successfulIds, List<Fields> failed) throws IOException;

    String contentType();
}
