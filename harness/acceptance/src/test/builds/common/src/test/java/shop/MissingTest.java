package shop;

import dev.ackcheck.junit.Ackcheck;

@Ackcheck("src/test/missing.ackcheck.yaml")
class MissingTest {}
