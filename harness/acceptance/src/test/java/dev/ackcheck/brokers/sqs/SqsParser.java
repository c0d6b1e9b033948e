package dev.ackcheck.brokers.sqs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.fuzz.Parser;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpServerCodec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class SqsParser implements Parser {
    @Override
    public List<String> seeds() {
        return List.of(
                request(
                        "Content-Type: application/x-amz-json-1.0\r\nX-Amz-Target: AmazonSQS.DeleteMessageBatch",
                        "{\"QueueUrl\":\"http://h/0/q\",\"Entries\":[{\"Id\":\"1\"}]}"),
                request(
                        "Content-Type: application/x-www-form-urlencoded",
                        "Action=DeleteMessageBatch&DeleteMessageBatchRequestEntry.1.Id=a"));
    }

    private static String request(String headers, String body) {
        return "POST /0/q HTTP/1.1\r\n" + headers + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    }

    /** The same bodies come out, wherever the bytes are cut. */
    @Override
    public void check(byte[] input) {
        Parser.mayRefuse(() -> assertThat(bodies(input, Math.floorMod(Arrays.hashCode(input), input.length + 1)))
                .isEqualTo(bodies(input, 0)));
    }

    private static List<String> bodies(byte[] input, int cut) throws IOException {
        HttpEnd<HttpRequest> end = new HttpEnd<>(HttpRequest.class, new HttpServerCodec(), answer -> {});
        try {
            List<String> bodies = new ArrayList<>();
            for (byte[] part : List.of(Arrays.copyOf(input, cut), Arrays.copyOfRange(input, cut, input.length))) {
                for (Http<HttpRequest> request : end.read(part)) {
                    Call.of(request);
                    bodies.add(request.text());
                }
            }
            return bodies;
        } finally {
            end.close();
        }
    }
}
