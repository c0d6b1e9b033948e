package dev.ackcheck.brokers.kafka;

import java.nio.ByteBuffer;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.requests.RequestUtils;
import org.apache.kafka.common.requests.ResponseHeader;
import org.apache.kafka.common.utils.Utils;

/** Writes what the tap answers in the server's place. */
final class Frames {
    private Frames() {}

    static byte[] response(RequestHeader request, ApiMessage body) {
        ResponseHeader header = request.toResponseHeader();
        return sized(Utils.toArray(
                RequestUtils.serialize(header.data(), header.headerVersion(), body, request.apiVersion())));
    }

    static byte[] request(RequestHeader header, ApiMessage body) {
        return sized(Utils.toArray(
                RequestUtils.serialize(header.data(), header.headerVersion(), body, header.apiVersion())));
    }

    static byte[] sized(byte[] payload) {
        return ByteBuffer.allocate(Integer.BYTES + payload.length)
                .putInt(payload.length)
                .put(payload)
                .array();
    }
}
