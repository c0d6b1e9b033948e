package dev.ackcheck.stores.mongodb;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.Locale;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;

/** One message of MongoDB's protocol. Its main document can be changed; the lists of documents beside it stay as they came. */
final class Message {
    private static final int REPLY = 1;
    private static final int QUERY = 2004;
    private static final int MSG = 2013;
    private static final int HEADER = 16;
    private static final int CHECKSUM = 1;
    private static final int MORE_TO_COME = 2;
    private static final BsonDocumentCodec CODEC = new BsonDocumentCodec();

    private final byte[] frame;
    private final ByteBuf in;
    private final BsonDocument lists = new BsonDocument();
    private final BsonDocument body;
    private int flags;
    private int bodyAt;

    Message(byte[] frame) {
        this.frame = frame;
        in = Unpooled.wrappedBuffer(frame).skipBytes(HEADER);
        switch (code()) {
            case REPLY -> bodyAt = HEADER + 20;
            case QUERY -> bodyAt = HEADER + 4 + in.skipBytes(4).bytesBefore((byte) 0) + 9;
            case MSG -> readSections();
            default -> throw new IllegalArgumentException("this is not the protocol of MongoDB 3.6 and later");
        }
        body = documentAt(bodyAt).decode(CODEC);
    }

    private int code() {
        return in.getIntLE(HEADER - 4);
    }

    private void readSections() {
        flags = in.readIntLE();
        in.writerIndex(frame.length - ((flags & CHECKSUM) == 0 ? 0 : 4));
        while (in.isReadable()) {
            boolean list = in.readBoolean();
            int start = in.readerIndex();
            int end = start + in.readIntLE();
            if (list) {
                BsonArray documents = new BsonArray();
                lists.put(in.readCharSequence(in.bytesBefore((byte) 0), UTF_8).toString(), documents);
                for (in.skipBytes(1); in.readerIndex() < end; in.skipBytes(in.getIntLE(in.readerIndex()))) {
                    documents.add(documentAt(in.readerIndex()));
                }
            } else {
                bodyAt = start;
            }
            in.readerIndex(Math.max(end, start + 4));
        }
    }

    private RawBsonDocument documentAt(int start) {
        return new RawBsonDocument(frame, start, in.getIntLE(start));
    }

    BsonDocument body() {
        return body;
    }

    BsonDocument whole() {
        BsonDocument whole = body.clone();
        whole.putAll(lists);
        return whole;
    }

    /** In lower case. */
    String command() {
        return body.getFirstKey().toLowerCase(Locale.ROOT);
    }

    boolean awaitsReply() {
        return (flags & MORE_TO_COME) == 0;
    }

    /** With no flags, so that it gets exactly one reply. */
    byte[] bytes() {
        int rest = bodyAt + in.getIntLE(bodyAt);
        ByteBuf out = Unpooled.buffer()
                .writeBytes(frame, 0, bodyAt)
                .writeBytes(encoded(body))
                .writeBytes(frame, rest, in.writerIndex() - rest);
        return ByteBufUtil.getBytes((code() == MSG ? out.setIntLE(HEADER, 0) : out).setIntLE(0, out.readableBytes()));
    }

    /** A reply to this, in the server's place. */
    byte[] answer(BsonDocument reply) {
        ByteBuf out = Unpooled.buffer()
                .writeLong(0)
                .writeIntLE(in.getIntLE(4))
                .writeIntLE(MSG)
                .writeZero(5)
                .writeBytes(encoded(reply));
        return ByteBufUtil.getBytes(out.setIntLE(0, out.readableBytes()));
    }

    private static ByteBuffer encoded(BsonDocument document) {
        return new RawBsonDocument(document, CODEC).getByteBuffer().asNIO();
    }
}
