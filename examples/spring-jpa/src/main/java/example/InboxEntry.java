package example;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.springframework.data.domain.Persistable;

@Entity
@Table(name = "inbox")
class InboxEntry implements Persistable<String> {
    @Id
    private String orderId = "";

    protected InboxEntry() {}

    InboxEntry(String orderId) {
        this.orderId = orderId;
    }

    @Override
    public String getId() {
        return orderId;
    }

    /** Otherwise save merges an entity that has an id, and a duplicate raises no error. */
    @Override
    public boolean isNew() {
        return true;
    }
}
