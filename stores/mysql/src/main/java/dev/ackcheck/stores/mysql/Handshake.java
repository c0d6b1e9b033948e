package dev.ackcheck.stores.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * The start of a connection. It hides the capabilities that the tap cannot read, ends TLS, and leads every client to the
 * trial's database. A target may have other credentials fixed in its code, but another user of the machine must know them.
 */
final class Handshake {
    private static final int WITH_DATABASE = 0x8;
    private static final int PROTOCOL_41 = 0x200;
    private static final int SSL = 0x800;
    private static final int PLUGIN_AUTH = 0x8_0000;
    private static final int CONNECT_ATTRIBUTES = 0x10_0000;
    private static final int QUERY_ATTRIBUTES = 0x800_0000;
    /** Compression of both kinds, local files, no EOF packets, and no column names. */
    private static final int HIDDEN = 0x20 | 0x400_0000 | 0x80 | 0x100_0000 | 0x200_0000 | SSL;

    private static final int FIXED_PART = 32;
    private static final String SHA2 = "caching_sha2_password";

    private final Link link;
    private final Wire wire;
    private final Account trial;
    private final byte[] nonce = new byte[20];
    private String plugin = "";
    private int capabilities;
    private int thread;
    private int toClient;
    private int toServer = 1;
    private boolean ownUser;
    private boolean over;

    Handshake(Link link, Wire wire, Account trial) {
        this.link = link;
        this.wire = wire;
        this.trial = trial;
    }

    boolean over() {
        return over;
    }

    /** The server's id for the connection. */
    int thread() {
        return thread;
    }

    boolean queryAttributes() {
        return (capabilities & QUERY_ATTRIBUTES) != 0;
    }

    void fromServer(byte[] frame) {
        int first = Packets.first(frame);
        if (plugin.isEmpty() && first != Packets.ERROR) {
            greet(Packets.payload(frame));
            return;
        }
        toServer = Packets.sequence(frame) + 1;
        over = first == Packets.OK;
        // A client whose answer was replaced may not know the plugin's word for success.
        if (!ownUser || over || first == Packets.ERROR) {
            link.toClient().send(Packets.renumbered(frame, toClient++));
        }
    }

    private void greet(ByteBuf greeting) {
        Packets.terminated(greeting.skipBytes(1));
        thread = greeting.readIntLE();
        greeting.readBytes(nonce, 0, 8).skipBytes(1);
        int low = greeting.readerIndex();
        int high = low + 5;
        capabilities = (greeting.getUnsignedShortLE(low) | greeting.getUnsignedShortLE(high) << 16) & ~HIDDEN;
        greeting.setShortLE(low, capabilities | (wire.tls().isPresent() ? SSL : 0))
                .setShortLE(high, capabilities >>> 16);
        // The last of these are MariaDB's own capabilities.
        greeting.setZero(high + 3, 10).readerIndex(high + 13);
        plugin = Packets.terminated(greeting.readBytes(nonce, 8, 12).skipBytes(1));
        link.toClient().send(Packets.of(0, greeting.readerIndex(0)));
    }

    void fromClient(byte[] frame) {
        ByteBuf in = Packets.payload(frame);
        toClient = Packets.sequence(frame) + 1;
        if (toServer > 1) {
            link.toBroker().send(Packets.renumbered(frame, toServer));
        } else if (in.readableBytes() == FIXED_PART && (in.getIntLE(0) & SSL) != 0) {
            if (!link.offerTls()) {
                wire.lacksTls();
                link.close();
            }
        } else {
            link.toBroker().send(Packets.of(1, login(in)));
        }
    }

    private ByteBuf login(ByteBuf in) {
        int asked = in.getIntLE(0);
        if ((asked & PROTOCOL_41) == 0) {
            throw new IllegalArgumentException("this is not version 4.1 of MySQL's protocol");
        }
        capabilities &= asked;
        ByteBuf out = Unpooled.buffer().writeBytes(in, FIXED_PART).setZero(FIXED_PART - 4, 4);
        out.setIntLE(0, (capabilities | WITH_DATABASE | PLUGIN_AUTH) & ~CONNECT_ATTRIBUTES);
        String user = Packets.terminated(in);
        byte[] proof = ByteBufUtil.getBytes(Packets.counted(in));
        if ((asked & WITH_DATABASE) != 0) {
            Packets.terminated(in);
        }
        String method = Packets.terminated(in);
        ownUser = wire.isOwnUser(link.clientPort());
        if (ownUser) {
            user = trial.user();
            proof = proof();
            method = plugin;
        }
        return out.writeBytes((user + "\0").getBytes(UTF_8))
                .writeByte(proof.length)
                .writeBytes(proof)
                .writeBytes((trial.database() + "\0" + method + "\0").getBytes(UTF_8));
    }

    private byte[] proof() {
        try {
            MessageDigest digest = MessageDigest.getInstance(plugin.equals(SHA2) ? "SHA-256" : "SHA-1");
            byte[] once = digest.digest(trial.password().getBytes(UTF_8));
            byte[] twice = digest.digest(once);
            digest.update(plugin.equals(SHA2) ? twice : nonce);
            byte[] mask = digest.digest(plugin.equals(SHA2) ? nonce : twice);
            for (int i = 0; i < once.length; i++) {
                once[i] ^= mask[i];
            }
            return once;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
