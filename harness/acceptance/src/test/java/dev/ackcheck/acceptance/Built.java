package dev.ackcheck.acceptance;

/**
 * The folders that tests build in. Test classes run side by side, and two builds in one folder would undo each other,
 * so a class locks the folder that it uses.
 */
final class Built {
    static final String EXAMPLES = "examples";
    static final String MATRIX = "matrix";
    static final String FIXTURES = "fixtures";

    /** Classes that mostly wait go first, beside others, and those that fill the cores by themselves end the suite. */
    static final int SHORT = 1;

    static final int LONG = 2;

    private Built() {}
}
