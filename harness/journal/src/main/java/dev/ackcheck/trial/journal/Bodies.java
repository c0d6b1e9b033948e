package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.OddMessages;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.spi.Codec;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a message's text into the bytes to send, and bytes back into text. Each text has one char per byte. */
public final class Bodies {
    private final Consumes.Message form;
    private final String queue;
    private final UnaryOperator<byte[]> encoder;
    private volatile @Nullable Codec codec;

    Bodies(Target target, UnaryOperator<byte[]> encoder) {
        form = target.message();
        queue = target.queue();
        this.encoder = encoder;
    }

    public void use(Codec registry) {
        codec = registry;
    }

    byte[] ordinary(String id, String text) {
        return form.schemas() != null
                ? framed(text, Codec.Form.ORDINARY)
                : encoder.apply(form.bodyType().bytesOf(text).orElseGet(() -> text.getBytes(ISO_8859_1)));
    }

    /** A poison that does not fit the schema is sent as it is. */
    byte[] declared(String id, String text) {
        return form.schemas() == null ? ordinary(id, text) : given(text);
    }

    /** A real message may have been saved as it was sent, or as JSON. */
    byte[] given(String text) {
        try {
            return form.schemas() == null ? text.getBytes(ISO_8859_1) : framed(text, Codec.Form.ORDINARY);
        } catch (Obstacle unfit) {
            return text.getBytes(ISO_8859_1);
        }
    }

    byte[] extended(String id, String text) {
        if (form.schemas() != null) {
            return framed(text, Codec.Form.EXTENDED);
        }
        return form.isJsonObject() ? ExtraField.addedTo(ordinary(id, text), id) : ordinary(id, text);
    }

    byte[] damaged(String id, String text, OddMessages.Damage damage) {
        if (damage != OddMessages.Damage.CUT) {
            return damage == OddMessages.Damage.UNFRAMED
                    ? text.getBytes(ISO_8859_1)
                    : framed(text, Codec.Form.UNKNOWN_SCHEMA);
        }
        byte[] cut = Malformed.of(id, ordinary(id, text));
        // Avro ignores what follows a record, so where the id comes last, the cut must be in it.
        return form.schemas() != null && requireNonNull(codec).decode(cut).isPresent()
                ? Arrays.copyOf(cut, cut.length - 3)
                : cut;
    }

    private byte[] framed(String text, Codec.Form how) {
        return written(
                "body",
                queue + "-value",
                requireNonNull(form.schemas()).record(),
                new String(text.getBytes(ISO_8859_1), UTF_8),
                how);
    }

    /** Nothing for one that is sent as text. */
    Optional<byte[]> key(String text) {
        Consumes.Schemas schemas = form.schemas();
        if (schemas == null || schemas.key() == null) {
            return form.keyType().bytesOf(text);
        }
        return Optional.of(written(
                "key",
                queue + "-key",
                "",
                text.matches("(?s)[{\"].*|\\d+") ? text : '"' + text + '"',
                Codec.Form.ORDINARY));
    }

    private byte[] written(String part, String subject, String record, String json, Codec.Form how) {
        try {
            return requireNonNull(codec).encode(subject, record, json, how);
        } catch (IllegalArgumentException e) {
            throw new Obstacle(
                    Cause.NEVER_DELIVERED,
                    "consumes.message." + part + " does not fit its schema: " + e.getMessage() + ". Correct it.");
        }
    }

    /** As JSON, if it is in the registry's framing. */
    public String readable(String bytes) {
        Codec registry = codec;
        return registry == null || !bytes.startsWith("\0")
                ? bytes
                : registry.decode(bytes.getBytes(ISO_8859_1))
                        .map(json -> new String(json.getBytes(UTF_8), ISO_8859_1))
                        .orElse(bytes);
    }
}
