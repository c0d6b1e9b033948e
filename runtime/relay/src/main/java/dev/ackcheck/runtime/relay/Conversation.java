package dev.ackcheck.runtime.relay;

import io.netty.buffer.ByteBuf;
import java.io.IOException;

/** The protocol of one connection. It gets whole frames, and passes each on through its {@link Link}. */
public interface Conversation {
    /** The length of the frame that starts at the reader index, or -1 if more bytes are needed to tell. */
    long frameLength(ByteBuf bytes, boolean fromClient);

    /** The frame whose length was just told. It is handled in its turn, unless a hold's end drops it. */
    default void found(byte[] frame, boolean fromClient) {}

    void fromClient(byte[] frame) throws IOException;

    void fromBroker(byte[] frame) throws IOException;

    /** The client has gone. Returns true to end the link now, or false to call {@link Link#close} itself soon. */
    default boolean clientLeft() throws IOException {
        return true;
    }
}
