package dev.ackcheck.trial.process;

import dev.ackcheck.brokers.os.Output;
import dev.ackcheck.brokers.os.ProcessTree;
import java.util.concurrent.atomic.AtomicBoolean;

/** One started process of the target. */
record Instance(int number, ProcessTree tree, Output output, int port, AtomicBoolean loggedReady) {}
