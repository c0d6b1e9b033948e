package dev.ackcheck.acceptance;

/**
 * The folders that tests build in. Test classes run side by side, and two builds in one folder would undo each other,
 * so a class locks the folder that it uses. The longest class of each folder has an order, to begin first.
 */
final class Built {
    static final String EXAMPLES = "examples";
    static final String MATRIX = "matrix";
    static final String FIXTURES = "fixtures";

    private Built() {}
}
