/** Shared by the engine and the front that isolates it, so that they agree on what is Ackcheck's. Not for users' code. */
@NullMarked
package dev.ackcheck.junit.selection;

import org.jspecify.annotations.NullMarked;
