package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.runtime.spi.Hold;
import java.util.function.Consumer;

/** A call, a commit or a publish, from when it leaves the target until it is answered or hung up on. */
final class Request {
    final Job job;
    final String name;
    private final Consumer<Step.Result> caller;
    private Runnable abandoned = () -> {};
    private boolean open = true;

    Request(Job job, String name, Consumer<Step.Result> caller) {
        this.job = job;
        this.name = name;
        this.caller = caller;
        job.instance().requests.add(this);
    }

    int instance() {
        return job.instance().number;
    }

    String message() {
        return job.message();
    }

    void waitFor(Hold hold, Runnable then, Runnable ifAbandoned) {
        abandoned = ifAbandoned;
        hold.onRelease(() -> job.world().clock.after(0, () -> {
            if (open) {
                abandoned = () -> {};
                then.run();
            }
        }));
    }

    void answer(Step.Result result) {
        if (open) {
            open = false;
            job.instance().requests.remove(this);
            job.instance().after(1, () -> caller.accept(result));
        }
    }

    void hangUp() {
        if (open) {
            abandoned.run();
            answer(Step.Result.BROKEN);
        }
    }
}
