package dev.ackcheck.acceptance;

import dev.ackcheck.junit.Ackcheck;

/** Run by Surefire itself, as a user's marker class is. */
@Ackcheck(value = "../../examples/amqplib/multiple-ack-fixed.ackcheck.yaml", oracles = "V291")
class MarkerTest {}
