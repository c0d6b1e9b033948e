package example;

import java.io.IOException;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;

/** The polling loop that both twins share. The SDK takes its endpoint from the environment. */
final class Orders {
    interface Handler {
        void handle(Order order) throws IOException;
    }

    private final String queue = Env.require("QUEUE_URL");
    private final SqsClient sqs = SqsClient.create();

    void consume(Handler handler) {
        while (true) {
            sqs.receiveMessage(request ->
                            request.queueUrl(queue).maxNumberOfMessages(10).waitTimeSeconds(20))
                    .messages()
                    .forEach(message -> process(message, handler));
        }
    }

    private void process(Message message, Handler handler) {
        try {
            handler.handle(Order.parse(message.body()));
            sqs.deleteMessage(request -> request.queueUrl(queue).receiptHandle(message.receiptHandle()));
        } catch (IOException e) {
            // The queue's redrive policy ends the retries.
            sqs.changeMessageVisibility(request -> request.queueUrl(queue)
                    .receiptHandle(message.receiptHandle())
                    .visibilityTimeout(0));
        }
    }
}
