package dev.ackcheck.trial.sinks;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.trial.journal.Journal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says whose an effect is.
 *
 * @param anonymous the effects that carry no id
 */
public record Attribution(Journal journal, Set<String> anonymous) {
    /**
     * The messages that it names; or, if it is anonymous, the one in hand. Should two overlap all the same, one that
     * lacks the effect goes first, so that a repeat is counted only where the total is too high.
     */
    public List<String> owners(String effect, List<String> named) {
        if (!anonymous.contains(effect)) {
            return named;
        }
        History history = journal.history();
        List<String> newestFirst = new ArrayList<>(history.events(Event.AboutMessage.class)
                .filter(event -> event instanceof Delivered || event instanceof Triggered)
                .map(Event.AboutMessage::message)
                .toList());
        Collections.reverse(newestFirst);
        Work work = new Work(history);
        return newestFirst.stream()
                .filter(message -> history.terms().effects().stream()
                        .anyMatch(terms -> terms.name().equals(effect) && work.missing(message, terms) > 0))
                .findFirst()
                .or(() -> newestFirst.stream().findFirst())
                .stream()
                .toList();
    }

    public Stream<EffectKey> keys(String effect, List<String> named) {
        return EffectKey.of(owners(effect, named), effect);
    }
}
