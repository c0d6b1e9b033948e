package example;

import org.springframework.data.jpa.repository.JpaRepository;

interface Inbox extends JpaRepository<InboxEntry, String> {}
