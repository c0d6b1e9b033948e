package dev.ackcheck.reports.html;

/**
 * One row of a sequence diagram: an arrow between two lanes, or a note where they are the same.
 *
 * @param stopped whether the arrow's message never gets there
 */
record Step(long millis, Lane from, Lane to, String label, Mark mark, boolean stopped) {
    enum Mark {
        PLAIN,
        FAULT,
        HARM
    }

    /** Lanes are drawn in the order of their ranks. */
    record Lane(int rank, String label) {
        static final Lane SENDER = new Lane(-2, "sender");
        static final Lane BROKER = new Lane(-1, "broker");

        static final Lane DATABASE = new Lane(Integer.MAX_VALUE - 1, "database");

        static Lane instance(int number) {
            return new Lane(number, number == 0 ? "program" : "program, process " + number);
        }

        static Lane effect(String name) {
            return new Lane(Integer.MAX_VALUE, name);
        }
    }
}
