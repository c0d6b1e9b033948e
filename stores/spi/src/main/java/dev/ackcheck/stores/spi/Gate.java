package dev.ackcheck.stores.spi;

import dev.ackcheck.runtime.spi.Hold;

/** What the tap does with a statement, a commit or a reply. */
public sealed interface Gate {
    Gate PASS = new Pass();
    Gate FAIL = new Fail();
    Gate DROP = new Drop();

    record Pass() implements Gate {}

    /** Everything behind it in that direction waits too, and is dropped if the client leaves. */
    record Wait(Hold hold) implements Gate {}

    /** The server raises an error in its place, of a kind that invites no retry, and the transaction aborts. Not for a reply. */
    record Fail() implements Gate {}

    /** The reply is dropped and the connection is cut. Only for a reply. */
    record Drop() implements Gate {}
}
