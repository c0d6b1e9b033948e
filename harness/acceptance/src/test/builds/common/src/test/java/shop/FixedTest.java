package shop;

import dev.ackcheck.junit.Ackcheck;

@Ackcheck(
        value = "src/test/fixed.ackcheck.yaml",
        oracles = {"V292", "V302"})
class FixedTest {}
