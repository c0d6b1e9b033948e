package shop;

import dev.ackcheck.junit.Ackcheck;

@Ackcheck(
        value = "src/test/broken.ackcheck.yaml",
        oracles = {"V292", "V302"})
class BrokenTest {}
