package dev.ackcheck.stores.spi;

import java.util.List;

/**
 * A transaction, explicit or implicit.
 *
 * @param statements all since its start, reads too
 * @param kept those that a commit makes last: all but the ones that failed or were rolled back to a savepoint
 * @param changed those of them that the server said changed a row; complete only once the transaction has ended
 */
public record Transaction(int instance, List<Statement> statements, List<Statement> kept, List<Statement> changed) {}
