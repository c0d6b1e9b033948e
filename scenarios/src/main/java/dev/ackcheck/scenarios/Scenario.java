package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import java.util.List;
import java.util.function.Consumer;

/** A play with its script, or with the reason why it is not run. */
public sealed interface Scenario {
    Play play();

    record Scripted(Play play, Consumer<Stage> script) implements Scenario {}

    /** Not run, and so neither confirmed nor refuted. */
    record Skipped(Play play, Judgement why) implements Scenario {}

    static Scenario notApplicable(Play play, String reason) {
        return new Skipped(play, Judgement.notApplicable(reason));
    }

    static Scenario blocked(Play play, String reason) {
        return new Skipped(play, Judgement.blocked(reason));
    }

    /** Whether no other trial can share the server. */
    static boolean interruptsBroker(Oracle oracle) {
        return oracle == Oracle.V297 || oracle == Oracle.V300 || oracle == Oracle.RESUME || oracle == Oracle.DURABILITY;
    }

    /** Whether even a first pass sits through a lease or a client's timeout. */
    static boolean waitsOutATimer(Oracle oracle) {
        return oracle == Oracle.V296 || oracle == Oracle.V307;
    }

    static List<Scenario> of(Oracle oracle, Profile profile) {
        return switch (oracle) {
            case V291 -> new AckBeforeEffectScript(profile).plays();
            case V292 -> new DuplicateReplayScript(profile).plays();
            case V293 -> new PoisonScript(profile).plays();
            case V294 -> new OrderScript(profile).plays();
            case V295 -> RebalanceScript.plays(profile);
            case V298 -> OverflowScript.plays(profile);
            case V299 -> new BacklogScript(profile).plays();
            case DEAD_LETTER -> new DeadLetterScript(profile).plays();
            case DURABILITY -> new DurabilityScript(profile).plays();
            case SCHEMA -> new SchemaScript(profile).plays();
            case V296 -> LeaseExpiryScript.plays(profile);
            case V297 -> new BrokerPauseScript(profile).plays();
            case V300 -> new DualWriteScript(profile).plays();
            case V301 -> new OutboxRelayScript(profile).plays();
            case V302 -> new ChangeCaptureScript(profile).plays();
            case V303 -> new InboxScript(profile).plays();
            case V304 -> new RetryCapScript(profile).plays();
            case V305 -> new BackoffScript(profile).plays();
            case V306 -> new AmplificationScript(profile).plays();
            case V307 -> new DroppedResponseScript(profile).plays();
            case V308 -> new PartialWorkScript(profile).plays();
            case V309 -> new DeadlineScript(profile).plays();
            case RESUME -> new ResumeScript(profile).plays();
            case SHUTDOWN -> new ShutdownScript(profile).plays();
        };
    }
}
