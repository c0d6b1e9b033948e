package dev.ackcheck.trial.sinks;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Waiting;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.subethamail.smtp.MessageHandler;
import org.subethamail.smtp.RejectException;
import org.subethamail.smtp.auth.EasyAuthenticationHandlerFactory;
import org.subethamail.smtp.server.SMTPServer;

/** The SMTP server that stands in for a target's mail service. It takes any login, and sends nothing on. */
public final class MailSink implements AutoCloseable {
    private static final int SIZE_LIMIT = 16 << 20;
    private static final int LOOK_MILLIS = 20;
    private static final int TRY_LATER = 451;
    private static final int NO_SUCH_MAILBOX = 550;
    private static final String REASON = "Ackcheck fails this mail";
    private static final int IMPLICIT_TLS = 465;

    private final Target target;
    private final Journal journal;
    private final Messages messages;
    private final Sinks sinks;
    private final Wire wire;
    private final Map<Socket, Integer> busy = new ConcurrentHashMap<>();
    private final List<SMTPServer> servers = new ArrayList<>();

    public MailSink(Target target, Journal journal, Messages messages, Sinks sinks, Wire wire) {
        this.target = target;
        this.journal = journal;
        this.messages = messages;
        this.sinks = sinks;
        this.wire = wire;
    }

    /** Listens if the target has a mail effect, and returns the placeholders that lead here. */
    public Map<String, String> listen() {
        if (target.effectsOf(Effect.Mail.class::isInstance).isEmpty()) {
            return Map.of();
        }
        Optional.ofNullable(target.access().mailPort()).ifPresent(fixed -> serve(fixed, fixed == IMPLICIT_TLS));
        String port = serve(0, false);
        return Map.of(
                "smtp.host",
                "127.0.0.1",
                "smtp.port",
                port,
                "smtp.tls-port",
                wire.tls().isPresent() ? serve(0, true) : port);
    }

    /** TLS is offered by STARTTLS, unless it is to begin at once. */
    private String serve(int port, boolean tlsAtOnce) {
        if (port != 0 && !FreePorts.isFree(port)) {
            throw new Obstacle(
                    Cause.PORT_TAKEN,
                    "Cannot listen on port " + port + ". Stop what listens there, or remove smtp.listen.");
        }
        SMTPServer.Builder builder = SMTPServer.port(port)
                .bindAddress(NetUtil.LOCALHOST4)
                .hostName("localhost")
                .insertReceivedHeaders(false)
                .maxMessageSize(SIZE_LIMIT)
                .authenticationHandlerFactory(new EasyAuthenticationHandlerFactory((user, password, context) -> {}))
                .messageHandlerFactory(
                        context -> new Letter(((org.subethamail.smtp.server.Session) context).getSocket()));
        wire.tls().ifPresent(tls -> {
            if (tlsAtOnce) {
                builder.serverSocketFactory(tls);
            } else {
                builder.enableTLS().startTlsSocketFactory(tls);
            }
        });
        SMTPServer server = builder.build();
        servers.add(server);
        server.start();
        return Integer.toString(server.getPortAllocated());
    }

    /** Waits until no held mail of a dead instance's can apply later. */
    public void disconnect(int instance) {
        Waiting.soon().until(() -> !busy.containsValue(instance));
    }

    @Override
    public void close() {
        servers.forEach(SMTPServer::stop);
    }

    /** One mail, on its connection's own thread. */
    private final class Letter implements MessageHandler {
        private final Socket socket;
        private final int instance;
        private final List<String> recipients = new ArrayList<>();

        Letter(Socket socket) {
            this.socket = socket;
            instance = wire.instanceAt(socket.getPort());
        }

        @Override
        public void from(String sender) {}

        @Override
        public void recipient(String address) {
            recipients.add(address.toLowerCase(Locale.ROOT));
        }

        @Override
        public @Nullable String data(InputStream data) throws IOException, RejectException {
            busy.put(socket, instance);
            try {
                take(keysOf(recipients + " " + MailText.of(data.readNBytes(SIZE_LIMIT))));
                return null;
            } finally {
                busy.remove(socket);
            }
        }

        private List<EffectKey> keysOf(String text) {
            List<EffectKey> keys = new ArrayList<>();
            for (String name : target.effectsOf(effect -> effect instanceof Effect.Mail mail
                    && recipients.stream().anyMatch(mail.recipient()::matchesAllOf))) {
                List<EffectKey> own =
                        sinks.attribution().keys(name, messages.namedIn(text)).toList();
                if (own.isEmpty()) {
                    journal.add(new EffectLackedId(instance, name, LogSink.sample("a mail to " + recipients)));
                }
                keys.addAll(own);
            }
            return keys;
        }

        private void take(List<EffectKey> keys) throws IOException, RejectException {
            Gates gates = sinks.gates();
            gates.arrived(instance, keys);
            Optional<CallFailed> scripted = sinks.reactions().failure(instance, keys);
            if (scripted.isPresent() || gates.fails(instance, keys)) {
                throw new RejectException(
                        scripted.filter(CallFailed::permanent).isPresent() ? NO_SUCH_MAILBOX : TRY_LATER, REASON);
            }
            Optional<Hold> hold = gates.holds(instance, keys);
            if (!senderOutlasts(hold)) {
                gates.discarded(instance, keys);
                socket.close();
                return;
            }
            if (hold.isPresent() && gates.fails(instance, keys)) {
                throw new RejectException(TRY_LATER, REASON);
            }
            keys.forEach(key -> journal.add(new EffectApplied(instance, key.message(), key.effect())));
            if (gates.dropsAnswer(instance, keys) || !senderOutlasts(gates.holdsAnswer(instance, keys))) {
                socket.close();
            }
        }

        /** A sender that waits for its answer sends nothing, so all that a read can find is that it has given up. */
        private boolean senderOutlasts(Optional<Hold> hold) {
            try {
                int usual = socket.getSoTimeout();
                socket.setSoTimeout(LOOK_MILLIS);
                boolean there = true;
                while (there && hold.filter(Hold::active).isPresent()) {
                    there = silent();
                }
                socket.setSoTimeout(usual);
                return there;
            } catch (IOException gone) {
                return false;
            }
        }

        private boolean silent() throws IOException {
            try {
                return socket.getInputStream().read() >= 0;
            } catch (SocketTimeoutException stillWaiting) {
                return true;
            }
        }

        @Override
        public void done() {}
    }
}
