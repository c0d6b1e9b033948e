package field;

import io.awspring.cloud.sqs.listener.SqsMessageListenerContainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import software.amazon.awssdk.services.sqs.SqsAsyncClient;

/** https://github.com/awspring/spring-cloud-aws/issues/925 */
public final class Worker {
    public static void main(String[] args) {
        var container = SqsMessageListenerContainer.<String>builder()
                .sqsAsyncClient(SqsAsyncClient.builder()
                        .endpointOverride(URI.create(System.getenv("SQS_URL")))
                        .build())
                .queueNames("orders")
                .messageListener(message -> charge(message.getPayload()))
                .configure(options -> options.acknowledgementInterval(Duration.ofSeconds(Long.parseLong(args[0])))
                        .maxConcurrentMessages(Integer.parseInt(args[1])))
                .build();
        // What Spring does to a container when its context closes.
        Runtime.getRuntime().addShutdownHook(new Thread(container::stop));
        container.start();
    }

    private static void charge(String order) {
        try {
            URLConnection http = URI.create(System.getenv("PAYMENTS_URL") + "/charges")
                    .toURL()
                    .openConnection();
            http.setDoOutput(true);
            http.getOutputStream().write(order.getBytes(StandardCharsets.UTF_8));
            http.getInputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
