package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Stamp;
import io.netty.handler.codec.http.HttpResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Passes on one link's calls other than receives, and reports each entry that the server accepted. */
record Changes(Link link, Traffic traffic, Exchange exchange) {
    private static final String DELETE = "DeleteMessage";

    void forward(Call call) {
        if (call.isOneOrBatchOf("SendMessage")) {
            List<Stamp> stamps = call.entries().stream()
                    .flatMap(entry -> namedIn(entry).stream())
                    .toList();
            link.toBroker()
                    .passUnless(
                            traffic.wire.publishing(link.instance(), Set.of(call.queue()), stamps, () -> textOf(call)),
                            () -> exchange.forward(call.http().body()));
            return;
        }
        List<Stamp> acked = call.isOneOrBatchOf(DELETE)
                ? call.entries().stream()
                        .flatMap(entry -> receiptOf(entry).stream())
                        .flatMap(receipt -> receipt.stamps().stream())
                        .toList()
                : List.of();
        link.passAck(acked, () -> exchange.forward(call.http().body()));
    }

    void done(Call call, Http<HttpResponse> answer) throws IOException {
        if (!call.isBatch()) {
            accepted(
                    call,
                    call.fields(),
                    call.action().equals("SendMessage") ? call.dialect().messageId(answer.body()) : "");
            exchange.reply(answer);
            return;
        }
        Map<String, Fields> entries =
                call.batch().stream().collect(Collectors.toMap(entry -> entry.get("Id"), entry -> entry));
        List<String> successful = new ArrayList<>();
        for (Fields result : call.dialect().items(call, answer.body(), Dialect.Listing.SUCCESSFUL)) {
            accepted(call, requireNonNull(entries.get(result.get("Id"))), result.get("MessageId"));
            successful.add(result.get("Id"));
        }
        List<Fields> failed = new ArrayList<>();
        for (Fields failure : call.dialect().items(call, answer.body(), Dialect.Listing.FAILED)) {
            if (call.isOneOrBatchOf(DELETE)
                    && isOldHandle(requireNonNull(entries.get(failure.get("Id"))), failure.get("Code"))) {
                successful.add(failure.get("Id"));
            } else {
                failed.add(failure);
                traffic.tellOnce(
                        new Refused(link.instance(), call.action() + " " + call.queue() + ": " + failure.get("Code")));
            }
        }
        if (call.isOneOrBatchOf(DELETE)) {
            exchange.replySuccess(call.dialect().deleted(call, successful, failed));
        } else {
            exchange.reply(answer);
        }
    }

    /** ElasticMQ refuses a delete with such a handle. SQS answers success, and need not delete. */
    boolean isOldHandle(Fields entry, String error) {
        return error.contains("ReceiptHandleIsInvalid") && receiptOf(entry).isPresent();
    }

    private void accepted(Call call, Fields entry, String messageId) {
        int instance = link.instance();
        if (call.isOneOrBatchOf(DELETE)) {
            receiptOf(entry).ifPresent(receipt -> {
                traffic.receipts.close(receipt);
                report(receipt.stamps(), message -> new Acked(instance, message, receipt.queue(), null));
            });
        } else if (call.isOneOrBatchOf("ChangeMessageVisibility")) {
            receiptOf(entry).ifPresent(receipt -> visibilityChanged(receipt, entry.get("VisibilityTimeout")));
        } else if (call.isOneOrBatchOf("SendMessage")) {
            List<Stamp> stamps = namedIn(entry);
            String body = new String(entry.get("MessageBody").getBytes(UTF_8), ISO_8859_1);
            traffic.arrived(call.queue(), new Arrival(messageId, body, Map.of("attributes", entry.attributes())));
            traffic.stored(messageId, stamps);
            report(stamps, message -> new Published(instance, message, call.queue()));
        } else if (Set.of("CreateQueue", "SetQueueAttributes", "DeleteQueue").contains(call.action())) {
            traffic.settingsChanged();
        }
    }

    /** Any time but 0 may be a heartbeat as well as a backoff, so it settles nothing. */
    private void visibilityChanged(Receipt receipt, String seconds) {
        if (seconds.equals("0")) {
            traffic.receipts.close(receipt);
            report(receipt.stamps(), message -> new Rejected(link.instance(), message, receipt.queue(), true));
        } else if (!receipt.stamps().isEmpty()) {
            traffic.leased(link.instance(), Long.parseLong(seconds));
            traffic.wire.saw(new LeaseRenewed(link.instance(), Traffic.LEASE, Stamp.messages(receipt.stamps())));
        }
    }

    private static String textOf(Call send) {
        return send.entries().stream()
                .map(entry -> entry.get("MessageBody") + " " + entry.attributes())
                .collect(joining(" "));
    }

    private List<Stamp> namedIn(Fields entry) {
        return traffic.wire.messagesIn(entry.get("MessageBody").getBytes(UTF_8), entry.attributes());
    }

    private Optional<Receipt> receiptOf(Fields entry) {
        return traffic.receipts.of(entry.get("ReceiptHandle"));
    }

    private void report(List<Stamp> stamps, Function<String, Event> event) {
        stamps.forEach(stamp -> traffic.wire.saw(event.apply(stamp.message())));
    }
}
