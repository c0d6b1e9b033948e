package example;

import org.springframework.context.annotation.Profile;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;

@Component
@Profile("broken")
class BrokenListener {
    private final Inbox inbox;
    private final Ledger ledger;

    BrokenListener(Inbox inbox, Ledger ledger) {
        this.inbox = inbox;
        this.ledger = ledger;
    }

    @KafkaListener(topics = "orders", groupId = "accounting")
    void onOrder(Order order) {
        if (inbox.existsById(order.orderId())) {
            return;
        }
        // BUG: each save commits by itself, so a crash between the two books the order again.
        ledger.save(new LedgerEntry(order.orderId()));
        inbox.save(new InboxEntry(order.orderId()));
    }
}
