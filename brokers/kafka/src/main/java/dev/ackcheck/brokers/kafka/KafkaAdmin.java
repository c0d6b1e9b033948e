package dev.ackcheck.brokers.kafka;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Waiting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.CreateTopicsResult;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.GroupNotEmptyException;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.UnknownMemberIdException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Topics, groups and offsets, through the driver's listener. */
final class KafkaAdmin {
    private final Admin admin;

    KafkaAdmin(int port) {
        admin = Admin.create(
                KafkaDriver.settings(port, Map.of(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, 30_000)));
    }

    boolean answers() throws InterruptedException, ExecutionException, TimeoutException {
        return !admin.describeCluster(new DescribeClusterOptions().timeoutMs(500))
                .nodes()
                .get(500, TimeUnit.MILLISECONDS)
                .isEmpty();
    }

    /** The first group on a server waits for the offsets topic, and a target should not be the one. */
    void warmCoordinator() {
        committed("ackcheck-warm-up");
    }

    void wipe() {
        Set<String> topics = topics();
        removeSettings(topics);
        get(admin.deleteTopics(topics).all());
        // A join that a dead client left in flight can land after its group was emptied.
        Waiting.soon().ignoreException(GroupNotEmptyException.class).until(() -> {
            evictMembers();
            get(admin.deleteConsumerGroups(groups()).all());
            return true;
        });
    }

    /** When it restarts, Kafka gives a topic the settings that its deleted namesakes had, such as a short retention. */
    private void removeSettings(Set<String> topics) {
        List<ConfigResource> resources = topics.stream()
                .map(topic -> new ConfigResource(ConfigResource.Type.TOPIC, topic))
                .toList();
        Map<ConfigResource, Collection<AlterConfigOp>> removals = new HashMap<>();
        get(admin.describeConfigs(resources).all()).forEach((topic, config) -> config.entries().stream()
                .filter(setting -> setting.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG)
                .forEach(setting -> removals.computeIfAbsent(topic, first -> new ArrayList<>())
                        .add(new AlterConfigOp(setting, AlterConfigOp.OpType.DELETE))));
        get(admin.incrementalAlterConfigs(removals).all());
    }

    /** Returns once the new topics, and not their deleted namesakes, are being served. */
    void create(Map<String, Integer> partitions, Map<String, Map<String, String>> configs) {
        CreateTopicsResult created = admin.createTopics(partitions.entrySet().stream()
                .map(topic -> new NewTopic(topic.getKey(), topic.getValue(), (short) 1)
                        .configs(configs.getOrDefault(topic.getKey(), Map.of())))
                .toList());
        try {
            for (String topic : partitions.keySet()) {
                Uuid id = get(created.topicId(topic));
                Waiting.soon()
                        .ignoreException(UnknownTopicOrPartitionException.class)
                        .until(() -> describe(topic).topicId().equals(id));
            }
        } catch (InvalidConfigurationException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "Kafka refused a topic: " + e.getMessage() + ". Correct consumes and broker.topology.");
        }
        ends(partitions.keySet());
    }

    static Map<String, String> configOf(Destination topic) {
        return topic.arguments().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, setting -> setting.getValue().toString()));
    }

    /** Returns whether the server took the settings. */
    boolean configure(String topic, Map<String, String> config) {
        List<AlterConfigOp> changes = config.entrySet().stream()
                .map(setting -> new AlterConfigOp(
                        new ConfigEntry(setting.getKey(), setting.getValue()), AlterConfigOp.OpType.SET))
                .toList();
        try {
            get(admin.incrementalAlterConfigs(Map.of(new ConfigResource(ConfigResource.Type.TOPIC, topic), changes))
                    .all());
            return true;
        } catch (InvalidConfigurationException e) {
            return false;
        }
    }

    /** Gives a group the committed position that it would have in production, so that no reset policy applies. */
    void establish(String group, String topic) {
        Map<TopicPartition, OffsetAndMetadata> start = new HashMap<>();
        partitionsOf(topic).forEach(partition -> start.put(partition, new OffsetAndMetadata(0)));
        get(admin.alterConsumerGroupOffsets(group, start).all());
    }

    /** Returns whether there were any. */
    boolean evictMembers() {
        boolean evicted = false;
        for (String group : groups()) {
            try {
                if (!get(requireNonNull(admin.describeConsumerGroups(List.of(group))
                                .describedGroups()
                                .get(group)))
                        .members()
                        .isEmpty()) {
                    evicted = true;
                    get(admin.removeMembersFromConsumerGroup(group, new RemoveMembersFromConsumerGroupOptions())
                            .all());
                }
            } catch (KafkaException e) {
                // The admin client refuses to send the request if the last member has left since it was asked.
                boolean goneAlready = String.valueOf(e.getMessage()).contains("leaving members should not be empty")
                        || e instanceof GroupIdNotFoundException
                        || e.getCause() instanceof UnknownMemberIdException;
                if (!goneAlready) {
                    throw e;
                }
            }
        }
        return evicted;
    }

    Set<String> topics() {
        return get(admin.listTopics().names());
    }

    List<TopicPartition> partitionsOf(String topic) {
        return describe(topic).partitions().stream()
                .map(info -> new TopicPartition(topic, info.partition()))
                .toList();
    }

    Map<TopicPartition, Long> ends(Collection<String> topics) {
        Map<TopicPartition, OffsetSpec> latest = new HashMap<>();
        topics.forEach(topic -> partitionsOf(topic).forEach(partition -> latest.put(partition, OffsetSpec.latest())));
        Map<TopicPartition, Long> ends = new HashMap<>();
        get(admin.listOffsets(latest).all()).forEach((partition, end) -> ends.put(partition, end.offset()));
        return ends;
    }

    Map<TopicPartition, Long> committed(String group) {
        Map<TopicPartition, Long> committed = new HashMap<>();
        get(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata())
                .forEach((partition, position) -> {
                    if (position != null) {
                        committed.put(partition, position.offset());
                    }
                });
        return committed;
    }

    List<String> groups() {
        return get(admin.listGroups().all()).stream().map(GroupListing::groupId).toList();
    }

    private TopicDescription describe(String topic) {
        return get(requireNonNull(
                admin.describeTopics(List.of(topic)).topicNameValues().get(topic)));
    }

    static <T> T get(Future<T> future) {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof KafkaException failure ? failure : new KafkaException(e);
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    void close() {
        admin.close(Duration.ZERO);
    }
}
