package example;

import org.springframework.data.jpa.repository.JpaRepository;

interface Ledger extends JpaRepository<LedgerEntry, Long> {}
