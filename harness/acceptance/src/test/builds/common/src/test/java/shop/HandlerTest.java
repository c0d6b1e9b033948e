package shop;

import dev.ackcheck.junit.Ackcheck;

@Ackcheck(value = "src/test/handler.ackcheck.yaml", oracles = "V292")
class HandlerTest {}
