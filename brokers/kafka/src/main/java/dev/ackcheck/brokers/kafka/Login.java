package dev.ackcheck.brokers.kafka;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.spi.Wire;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import javax.security.auth.callback.Callback;
import javax.security.sasl.SaslException;
import javax.security.sasl.SaslServer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.message.SaslAuthenticateRequestData;
import org.apache.kafka.common.message.SaslAuthenticateResponseData;
import org.apache.kafka.common.message.SaslHandshakeRequestData;
import org.apache.kafka.common.message.SaslHandshakeResponseData;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.security.scram.ScramCredentialCallback;
import org.apache.kafka.common.security.scram.internals.ScramFormatter;
import org.apache.kafka.common.security.scram.internals.ScramMechanism;
import org.apache.kafka.common.security.scram.internals.ScramSaslServer;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Ends one connection's SASL at the tap. PLAIN takes any login. SCRAM takes any user, but needs to know the password. */
final class Login {
    private static final List<String> MECHANISMS = List.of("PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512");

    private final Wire wire;
    private @Nullable SaslServer scram;
    private boolean bare;

    Login(Wire wire) {
        this.wire = wire;
    }

    /** After a handshake of version 0, tokens come with no request around them. */
    boolean awaitsBareToken() {
        return bare;
    }

    byte[] answerBare(ByteBuffer token) throws IOException {
        byte[] answer = step(Utils.toArray(token));
        bare = scram != null && !scram.isComplete();
        return Frames.sized(answer);
    }

    byte[] answer(RequestHeader header, ApiMessage request) throws IOException {
        if (request instanceof SaslHandshakeRequestData handshake) {
            choose(handshake.mechanism());
            bare = header.apiVersion() == 0;
            return Frames.response(header, new SaslHandshakeResponseData().setMechanisms(MECHANISMS));
        }
        return Frames.response(
                header,
                new SaslAuthenticateResponseData()
                        .setAuthBytes(step(((SaslAuthenticateRequestData) request).authBytes())));
    }

    private void choose(String name) throws IOException {
        if (!MECHANISMS.contains(name)) {
            throw refusal("The target asks for SASL " + name + ". Make it use one of " + String.join(", ", MECHANISMS)
                    + " for this run.");
        }
        ScramMechanism mechanism = ScramMechanism.forMechanismName(name);
        if (mechanism == null) {
            return;
        }
        try {
            ScramFormatter formatter = new ScramFormatter(mechanism);
            scram = new ScramSaslServer(mechanism, Map.of(), callbacks -> {
                for (Callback callback : callbacks) {
                    if (callback instanceof ScramCredentialCallback asked) {
                        asked.scramCredential(formatter.generateCredential(wire.password(), mechanism.minIterations()));
                    }
                }
            });
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private byte[] step(byte[] token) throws IOException {
        try {
            return scram == null ? new byte[0] : scram.evaluateResponse(token);
        } catch (SaslException | KafkaException e) {
            throw refusal(
                    "The target's SCRAM login failed. Pass it ${broker.password}, or set broker.password to the one that it uses.");
        }
    }

    private IOException refusal(String why) {
        wire.saw(new Spoiled(Cause.TAP_FAILED, why));
        return new IOException(why);
    }
}
