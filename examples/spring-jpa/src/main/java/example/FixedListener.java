package example;

import org.springframework.context.annotation.Profile;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

@Component
@Profile("fixed")
class FixedListener {
    private final Inbox inbox;
    private final Ledger ledger;
    private final TransactionTemplate transaction;

    FixedListener(Inbox inbox, Ledger ledger, TransactionTemplate transaction) {
        this.inbox = inbox;
        this.ledger = ledger;
        this.transaction = transaction;
    }

    @KafkaListener(topics = "orders", groupId = "accounting")
    void onOrder(Order order) {
        try {
            // FIX: both rows commit together, and the primary key of the inbox stops a duplicate.
            transaction.executeWithoutResult(status -> {
                inbox.saveAndFlush(new InboxEntry(order.orderId()));
                ledger.save(new LedgerEntry(order.orderId()));
            });
        } catch (DataIntegrityViolationException e) {
            // Only a duplicate may be acked; any other violation is a failure.
            if (!inbox.existsById(order.orderId())) {
                throw e;
            }
        }
    }
}
