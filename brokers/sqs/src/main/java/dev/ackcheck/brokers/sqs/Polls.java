package dev.ackcheck.brokers.sqs;

import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.handler.codec.http.HttpResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Serves one link's receives. A long poll becomes short ones, since the server would let a dead client's take a message. */
final class Polls {
    private static final Duration INTERVAL = Duration.ofMillis(20);
    private static final int LONGEST_WAIT_SECONDS = 20;

    private final Link link;
    private final Traffic traffic;
    private final Exchange exchange;
    private CompletableFuture<Boolean> underWay = CompletableFuture.completedFuture(true);
    private byte[] shortPoll = {};
    private long deadline;
    private boolean closed;

    Polls(Link link, Traffic traffic, Exchange exchange) {
        this.link = link;
        this.traffic = traffic;
        this.exchange = exchange;
        link.onClose(() -> {
            closed = true;
            answered();
        });
    }

    void begin(Call call) throws IOException {
        String asked = call.fields().get("WaitTimeSeconds");
        long seconds = asked.isEmpty() ? traffic.settingsOf(call.queue()).waitSeconds() : Long.parseLong(asked);
        // The server refuses any other wait at once, as SQS does.
        boolean valid = seconds >= 0 && seconds <= LONGEST_WAIT_SECONDS;
        shortPoll = valid ? call.dialect().withoutWait(call) : call.http().body();
        deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        poll();
    }

    private void poll() {
        if (closed || !link.clientConnected()) {
            return;
        }
        traffic.gate
                .enter(link.instance())
                .ifPresentOrElse(
                        pass -> {
                            underWay = pass;
                            exchange.forward(shortPoll);
                        },
                        () -> link.after(INTERVAL, this::poll));
    }

    void answered() {
        underWay.complete(true);
    }

    void received(Call call, Http<HttpResponse> answer) throws IOException {
        String asked = call.fields().get("VisibilityTimeout");
        traffic.leased(
                link.instance(),
                asked.isEmpty() ? traffic.settingsOf(call.queue()).visibilitySeconds() : Long.parseLong(asked));
        traffic.polledBy(link.instance(), call.queue());
        List<Receipt> receipts = call.dialect().items(call, answer.body(), Dialect.Listing.MESSAGES).stream()
                .map(message -> new Receipt(
                        message.get("ReceiptHandle"),
                        call.queue(),
                        message.get("MessageId"),
                        traffic.identify(message.get("MessageId"), message.get("Body"), message.attributes()),
                        link.instance()))
                .toList();
        receipts.forEach(traffic.receipts::open);
        answered();
        if (receipts.isEmpty() && System.nanoTime() - deadline < 0) {
            link.after(INTERVAL, this::poll);
        } else {
            deliver(
                    receipts.stream()
                            .flatMap(receipt -> receipt.stamps().stream())
                            .toList(),
                    call.queue(),
                    answer);
        }
    }

    private void deliver(List<Stamp> stamps, String queue, Http<HttpResponse> answer) {
        Wire wire = traffic.wire;
        link.passDelivery(stamps, false, () -> {
            stamps.forEach(
                    stamp -> wire.saw(new Delivered(link.instance(), stamp.message(), stamp.copy(), queue, false)));
            exchange.reply(answer);
        });
    }
}
