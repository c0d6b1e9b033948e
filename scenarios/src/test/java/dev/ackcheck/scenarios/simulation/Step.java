package dev.ackcheck.scenarios.simulation;

import java.util.function.Consumer;

/** A piece of a model's program. It tells the next piece how it went, unless its process dies first. */
interface Step {
    /** As an HTTP status, with 0 for a broken connection or a timeout. */
    record Result(int status, long retryAfterMillis) {
        static final Result OK = new Result(200, 0);
        static final Result BROKEN = new Result(0, 0);
        static final Result ERROR = new Result(500, 0);

        boolean ok() {
            return status == OK.status;
        }

        boolean permanent() {
            return status == 400 || status == 422;
        }
    }

    void run(Job job, Consumer<Result> next);

    default Step orElse(Step... recovery) {
        Step recover = Steps.inTurn(recovery);
        return (job, next) -> run(job, result -> {
            if (result.ok()) {
                next.accept(result);
            } else {
                recover.run(job, next);
            }
        });
    }
}
