package dev.ackcheck.brokers.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.spi.Stamp;
import io.lettuce.core.Limit;
import io.lettuce.core.Range;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.XClaimArgs;
import io.lettuce.core.XReadArgs.StreamOffset;
import io.lettuce.core.models.stream.PendingMessage;
import io.lettuce.core.protocol.ProtocolVersion;
import java.time.Duration;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

/** The contract on Redis Streams, and what only it must do. */
public abstract class RedisContract extends BrokerContract {
    private final ProtocolVersion protocol;
    private final boolean transactional;

    protected RedisContract(Venue venue, ProtocolVersion protocol, boolean transactional) {
        super("redis-streams", venue);
        this.protocol = protocol;
        this.transactional = transactional;
    }

    @Override
    protected Client connect(int port) {
        return lettuce(port);
    }

    private LettuceClient lettuce(int port) {
        return new LettuceClient(port, protocol, transactional, false);
    }

    @Test
    void treatsNoAckAsAutoAck() {
        crash(receiving(true), 1);

        assertThat(wire().events(Delivered.class))
                .extracting(Delivered::autoAck)
                .containsExactly(true);
        assertThat(session().remains()).isEmpty();
    }

    @Test
    @SuppressWarnings("unchecked")
    void countsAReadOfThePendingListButNoHeartbeatAsADelivery() {
        LettuceClient client = receiving(false);
        client.redis.xclaim(
                SOURCE, LettuceClient.SELF, XClaimArgs.Builder.justid().minIdleTime(0), idOf(client));
        client.redis.xreadgroup(LettuceClient.SELF, StreamOffset.from(SOURCE, "0"));

        assertThat(wire().messages(Delivered.class)).containsExactly("a", "a");
        assertThat(client.received.get(0).getBody()).containsOnlyKeys("body");
    }

    @Test
    void takesAnAckThatAlsoDeletes() {
        Assumptions.assumeTrue(broker().version().matches("(8\\.[2-9]|9\\.).*"), "XACKDEL came with Redis 8.2");
        LettuceClient client = receiving(false);

        client.redis.xackdel(SOURCE, GROUP, idOf(client));

        assertThat(wire().messages(Acked.class)).containsExactly("a");
        assertThat(session().remains()).isEmpty();
    }

    @Test
    void seesNoAckInADiscardedTransaction() {
        LettuceClient client = receiving(false);
        client.redis.multi();
        client.redis.xack(SOURCE, GROUP, idOf(client));
        client.redis.discard();

        assertThat(wire().events(Acked.class)).isEmpty();
        assertThat(session().backlog()).isEqualTo(1);
    }

    @Test
    void agesAnEntryWithoutClaimingIt() {
        crash(receiving(false), 1);
        assertThat(session().timerRunning()).isTrue();
        session().fastForward();

        PendingMessage entry = instance(() -> lettuce(session().port()))
                .redis
                .xpending(SOURCE, GROUP, Range.unbounded(), Limit.from(1))
                .get(0);
        assertThat(entry.getConsumer()).isEqualTo("worker");
        assertThat(entry.getRedeliveryCount()).isEqualTo(1);
        assertThat(entry.getSinceLastDelivery()).isGreaterThan(Duration.ofMinutes(59));
        assertThat(session().timerRunning()).isFalse();
    }

    @Test
    void callsNoEntryStrandedThatTheNextInstanceMayYetClaim() {
        crash(receiving(false), 1);
        LettuceClient next = instance(() -> lettuce(session().port()));
        await(next, () -> wire().events(Subscribed.class).size() == 2);

        assertThat(session().remains()).extracting(Remnant::place).containsExactly(Place.HANDED_OFF);
    }

    @Test
    @SuppressWarnings("unchecked") // Lettuce takes generic varargs.
    void callsAnEntryStrandedThatTheNextInstanceNeverLooksFor() {
        crash(receiving(false), 1);
        LettuceClient next = instance(() -> lettuce(session().port()));
        next.redis.xreadgroup(LettuceClient.SELF, StreamOffset.lastConsumed(SOURCE));

        assertThat(session().remains()).extracting(Remnant::place).containsExactly(Place.WAITING);
    }

    @Test
    void findsAMessageThatWasParkedInAList() {
        LettuceClient client = receiving(false);
        client.redis.lpush("later", idOf(client));
        client.redis.xack(SOURCE, GROUP, idOf(client));

        assertThat(session().remains()).singleElement().satisfies(remnant -> {
            assertThat(remnant.stamps()).contains(new Stamp("a", 0));
            assertThat(remnant.place()).isEqualTo(Place.HANDED_OFF);
        });
    }

    @Test
    void spoilsTheTrialOnAnAckInAScript() {
        ackInScript("'XACK'");

        assertSpoiled(Cause.TAP_FAILED);
    }

    @Test
    void spoilsTheTrialOnAnAckThatNoScriptSpellsOut() {
        ackInScript("'XA' .. 'CK'");
        assertThat(wire().events(Spoiled.class)).isEmpty();
        session().remains();

        assertSpoiled(Cause.TAP_FAILED);
    }

    private void ackInScript(String command) {
        LettuceClient client = receiving(false);
        client.redis.eval(
                "return redis.call(" + command + ", KEYS[1], ARGV[1], ARGV[2])",
                ScriptOutputType.INTEGER,
                new String[] {SOURCE},
                GROUP,
                idOf(client));
    }

    private static String idOf(LettuceClient client) {
        return client.received.get(0).getId();
    }

    private LettuceClient receiving(boolean noAck) {
        return receivingWith(port -> new LettuceClient(port, protocol, transactional, noAck), "a");
    }
}
