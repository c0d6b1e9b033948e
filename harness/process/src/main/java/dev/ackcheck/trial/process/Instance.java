package dev.ackcheck.trial.process;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.spec.Program;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One started process of the target.
 *
 * @param first whether it is its program's first in this trial
 */
record Instance(
        int number,
        Program program,
        boolean first,
        ProcessTree tree,
        Output output,
        int port,
        AtomicBoolean loggedReady,
        Runnable warmedUp) {}
