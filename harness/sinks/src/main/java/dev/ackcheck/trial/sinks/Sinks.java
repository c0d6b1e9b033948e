package dev.ackcheck.trial.sinks;

import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.util.Set;

/** The sinks of one trial that need no server of their own. */
public record Sinks(
        Gates gates,
        Attribution attribution,
        Reactions reactions,
        Complaints complaints,
        HttpEffects calls,
        PublishSink publishes,
        LogSink lines,
        Recurring recurring) {
    public static Sinks of(Target target, Journal journal, Messages messages, Set<String> anonymous) {
        Gates gates = new Gates(target, journal, messages);
        Attribution attribution = new Attribution(journal, anonymous);
        Reactions reactions = new Reactions(journal, gates);
        Complaints complaints = new Complaints(journal, reactions);
        return new Sinks(
                gates,
                attribution,
                reactions,
                complaints,
                new HttpEffects(target, journal, messages, gates, attribution, reactions),
                new PublishSink(target, journal, messages, gates, attribution),
                new LogSink(target.effects(), journal, messages, attribution, complaints),
                new Recurring(journal));
    }
}
