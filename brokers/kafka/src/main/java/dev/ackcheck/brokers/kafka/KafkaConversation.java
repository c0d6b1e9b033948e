package dev.ackcheck.brokers.kafka;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.ErrorInjected;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import dev.ackcheck.oracles.history.Setup.PublishesUnconfirmed;
import dev.ackcheck.runtime.relay.Conversation;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Refusal;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.buffer.ByteBuf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.kafka.common.message.ApiVersionsRequestData;
import org.apache.kafka.common.message.ConsumerGroupHeartbeatRequestData;
import org.apache.kafka.common.message.CreateTopicsRequestData;
import org.apache.kafka.common.message.EndTxnRequestData;
import org.apache.kafka.common.message.FetchRequestData;
import org.apache.kafka.common.message.FetchResponseData;
import org.apache.kafka.common.message.InitProducerIdRequestData;
import org.apache.kafka.common.message.JoinGroupRequestData;
import org.apache.kafka.common.message.MetadataResponseData;
import org.apache.kafka.common.message.OffsetCommitRequestData;
import org.apache.kafka.common.message.ProduceRequestData;
import org.apache.kafka.common.message.StreamsGroupHeartbeatRequestData;
import org.apache.kafka.common.message.SyncGroupRequestData;
import org.apache.kafka.common.message.SyncGroupResponseData;
import org.apache.kafka.common.message.TxnOffsetCommitRequestData;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.common.protocol.Errors;
import org.apache.kafka.common.requests.AbstractRequest;
import org.apache.kafka.common.requests.AbstractResponse;
import org.apache.kafka.common.requests.RequestHeader;

/** One Kafka connection. It decodes the few APIs that deliver, commit or publish, and passes every frame on as it is. */
final class KafkaConversation implements Conversation {
    private static final Pattern RDKAFKA = Pattern.compile("(?i)rdkafka|confluent");
    // Its queued.min.messages, which the wire does not show.
    private static final int RDKAFKA_BUFFER = 100_000;

    private record Awaited(RequestHeader header, BiConsumer<ApiMessage, Runnable> handler) {}

    private final Link link;
    private final Wire wire;
    private final Offsets offsets;
    private final Fetches fetches;
    private final Commits commits;
    private final Login login;
    private final Membership membership;
    private final Retention retention;
    private final Map<Integer, Awaited> awaited = new HashMap<>();
    private final Set<String> lacking = new HashSet<>();
    private boolean introduced;
    private boolean rdkafka;
    private boolean classic = true;

    KafkaConversation(Link link, Wire wire, Offsets offsets, Membership membership, Retention retention) {
        this.retention = retention;
        this.membership = membership;
        this.link = link;
        this.wire = wire;
        this.offsets = offsets;
        fetches = new Fetches(link, wire, offsets);
        commits = new Commits(link, wire, offsets);
        login = new Login(wire);
    }

    @Override
    public long frameLength(ByteBuf bytes, boolean fromClient) {
        return bytes.readableBytes() < Integer.BYTES ? -1 : Integer.BYTES + bytes.getUnsignedInt(bytes.readerIndex());
    }

    @Override
    public void fromClient(byte[] frame) throws IOException {
        ByteBuffer body = payload(frame);
        if (login.awaitsBareToken()) {
            link.toClient().send(login.answerBare(body));
            return;
        }
        RequestHeader header = RequestHeader.parse(body);
        introduce(header, body);
        boolean isCommit = header.apiKey() == ApiKeys.OFFSET_COMMIT || header.apiKey() == ApiKeys.TXN_OFFSET_COMMIT;
        if (isCommit && refused(wire.holds().refusingCommit(), frame)) {
            return;
        }
        classic &= header.apiKey() != ApiKeys.CONSUMER_GROUP_HEARTBEAT
                && header.apiKey() != ApiKeys.STREAMS_GROUP_HEARTBEAT;
        List<Offsets.Commit> acks = List.of();
        switch (header.apiKey()) {
            case METADATA -> onResponse(header, response -> learnNames((MetadataResponseData) response));
            case FETCH -> {
                fetches.requested((FetchRequestData) parse(header, body));
                awaited.put(
                        header.correlationId(),
                        new Awaited(
                                header,
                                (response, passOn) -> fetches.answered((FetchResponseData) response, rdkafka, passOn)));
            }
            case PRODUCE -> {
                publish((ProduceRequestData) parse(header, body), frame);
                return;
            }
            case JOIN_GROUP -> membership.join((JoinGroupRequestData) parse(header, body));
            case SYNC_GROUP -> {
                membership.syncing((SyncGroupRequestData) parse(header, body));
                onResponse(header, response -> membership.synced((SyncGroupResponseData) response));
            }
            case CREATE_TOPICS -> retention.requested((CreateTopicsRequestData) parse(header, body));
            case HEARTBEAT -> membership.beat();
            case CONSUMER_GROUP_HEARTBEAT -> membership.beat((ConsumerGroupHeartbeatRequestData) parse(header, body));
            case STREAMS_GROUP_HEARTBEAT -> membership.beat((StreamsGroupHeartbeatRequestData) parse(header, body));
            case OFFSET_COMMIT -> {
                OffsetCommitRequestData request = (OffsetCommitRequestData) parse(header, body);
                acks = commits.of(request);
                onResponse(header, response -> commits.answered(request, response));
            }
            case TXN_OFFSET_COMMIT -> commits.staged((TxnOffsetCommitRequestData) parse(header, body));
            case END_TXN -> {
                EndTxnRequestData request = (EndTxnRequestData) parse(header, body);
                acks = commits.of(request);
                onResponse(header, response -> commits.answered(request, response));
            }
            case INIT_PRODUCER_ID ->
                offsets.endTransaction(
                        String.valueOf(((InitProducerIdRequestData) parse(header, body)).transactionalId()));
            case SHARE_FETCH -> throw new IOException("share groups are not supported");
            case SASL_HANDSHAKE, SASL_AUTHENTICATE -> {
                link.toClient().send(login.answer(header, parse(header, body)));
                return;
            }
            default -> {}
        }
        commits.pass(acks, () -> link.toBroker().send(frame));
    }

    @Override
    public void fromBroker(byte[] frame) {
        ByteBuffer body = payload(frame);
        Awaited request = awaited.remove(body.getInt(0));
        Runnable passOn = () -> link.toClient().send(frame);
        if (request == null) {
            passOn.run();
        } else {
            request.handler()
                    .accept(
                            AbstractResponse.parseResponse(body, request.header())
                                    .data(),
                            passOn);
        }
    }

    private void onResponse(RequestHeader header, Consumer<ApiMessage> observer) {
        awaited.put(header.correlationId(), new Awaited(header, (response, passOn) -> {
            observer.accept(response);
            passOn.run();
        }));
    }

    /** Older clients give no software name, and then the client id is the only clue. */
    private void introduce(RequestHeader header, ByteBuffer body) {
        if (!introduced) {
            introduced = true;
            boolean named = header.apiKey() == ApiKeys.API_VERSIONS
                    && header.isApiVersionSupported()
                    && header.apiVersion() >= 3;
            ApiVersionsRequestData hello = named ? (ApiVersionsRequestData) parse(header, body.duplicate()) : null;
            String client = hello == null
                    ? String.valueOf(header.clientId())
                    : hello.clientSoftwareName() + " " + hello.clientSoftwareVersion();
            membership.introduced(client, hello != null);
            rdkafka = RDKAFKA.matcher(client).find();
            if (rdkafka) {
                wire.learnt(new Prefetches(RDKAFKA_BUFFER));
            }
            wire.saw(new Connected(link.instance(), client));
        }
    }

    private void learnNames(MetadataResponseData response) {
        response.topics().stream()
                .filter(topic -> topic.name() != null)
                .forEach(topic -> offsets.named(topic.topicId(), topic.name()));
        // Its consumers do not create a topic by asking for it, as the others do.
        response.topics().stream()
                .filter(topic -> rdkafka
                        && topic.errorCode() == Errors.UNKNOWN_TOPIC_OR_PARTITION.code()
                        && lacking.add(topic.name()))
                .forEach(topic -> wire.saw(new Refused(link.instance(), "no topic " + topic.name())));
    }

    private void publish(ProduceRequestData request, byte[] frame) {
        if (request.acks() == 0) {
            wire.learnt(new PublishesUnconfirmed("with acks=0"));
        }
        Map<String, List<Stamp>> byTopic = new LinkedHashMap<>();
        request.topicData().forEach(topic -> topic.partitionData()
                .forEach(partition -> Records.identifyAll(wire, partition.records())
                        .values()
                        .forEach(byTopic.computeIfAbsent(
                                offsets.partition(topic.name(), topic.topicId(), partition.index())
                                        .topic(),
                                name -> new ArrayList<>())::addAll)));
        if (refused(
                wire.holds()
                        .refusingPublish(
                                byTopic.values().stream().flatMap(List::stream).toList()),
                frame)) {
            return;
        }
        List<Hold> holds = new ArrayList<>();
        byTopic.forEach(
                (topic, stamps) -> wire.publishing(link.instance(), Set.of(topic), stamps, () -> textOf(request, topic))
                        .ifPresent(holds::add));
        link.toBroker().passUnless(holds.stream().findFirst(), () -> {
            byTopic.forEach((topic, stamps) ->
                    stamps.forEach(stamp -> wire.saw(new Published(link.instance(), stamp.message(), topic))));
            link.toBroker().send(frame);
        });
    }

    /** Answers go in the order of their requests, so the server gets a harmless one, whose answer is replaced. */
    private boolean refused(Optional<Refusal.Kind> refusal, byte[] frame) {
        refusal.ifPresent(kind -> {
            ByteBuffer body = payload(frame);
            RequestHeader header = RequestHeader.parse(body);
            Errors error = Refusals.of(kind, header.apiKey(), classic);
            AbstractResponse answer = AbstractRequest.parseRequest(
                            header.apiKey(), header.apiVersion(), new ByteBufferAccessor(body))
                    .request
                    .getErrorResponse(0, error.exception());
            wire.saw(new ErrorInjected(
                    link.instance(), header.apiKey() == ApiKeys.PRODUCE ? "publish" : "commit", error.name()));
            // A publish with acks=0 has no answer.
            if (answer != null) {
                RequestHeader harmless =
                        new RequestHeader(ApiKeys.API_VERSIONS, (short) 0, header.clientId(), header.correlationId());
                awaited.put(header.correlationId(), new Awaited(harmless, (response, passOn) -> link.toClient()
                        .send(Frames.response(header, answer.data()))));
                link.toBroker().send(Frames.request(harmless, new ApiVersionsRequestData()));
            }
        });
        return refusal.isPresent();
    }

    private String textOf(ProduceRequestData request, String name) {
        return request.topicData().stream()
                .flatMap(topic -> topic.partitionData().stream()
                        .filter(partition -> offsets.partition(topic.name(), topic.topicId(), partition.index())
                                .topic()
                                .equals(name)))
                .map(partition -> Records.keysAndValues(partition.records()))
                .collect(joining(" "));
    }

    private static ByteBuffer payload(byte[] frame) {
        return ByteBuffer.wrap(frame, Integer.BYTES, frame.length - Integer.BYTES)
                .slice();
    }

    private static ApiMessage parse(RequestHeader header, ByteBuffer body) {
        return AbstractRequest.parseRequest(header.apiKey(), header.apiVersion(), new ByteBufferAccessor(body))
                .request
                .data();
    }
}
