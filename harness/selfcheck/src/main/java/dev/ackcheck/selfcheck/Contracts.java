package dev.ackcheck.selfcheck;

import dev.ackcheck.brokers.contract.BrokerContract;
import dev.ackcheck.brokers.contract.KafkaContract;
import dev.ackcheck.brokers.contract.NatsContract;
import dev.ackcheck.brokers.contract.RabbitContract;
import dev.ackcheck.brokers.contract.RedisContract;
import dev.ackcheck.brokers.contract.SqsContract;
import dev.ackcheck.brokers.contract.Venue;
import io.lettuce.core.protocol.ProtocolVersion;
import io.nats.client.api.AckPolicy;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/** Each broker's contract, on the provider and image that the launch names. */
final class Contracts {
    static final String PROVIDER = "ackcheck.selfcheck.provider";
    static final String IMAGE = "ackcheck.selfcheck.image";

    static final Map<String, Class<? extends BrokerContract>> BY_BROKER = Map.of(
            "kafka", OnKafka.class,
            "nats", OnNats.class,
            "rabbitmq", OnRabbit.class,
            "redis-streams", OnRedis.class,
            "sqs", OnSqs.class);

    private Contracts() {}

    static final class Chosen extends TypeBasedParameterResolver<Venue> {
        @Override
        public Venue resolveParameter(ParameterContext parameter, ExtensionContext launch) {
            return new Venue(
                    launch.getConfigurationParameter(PROVIDER).orElseThrow(),
                    launch.getConfigurationParameter(IMAGE).orElse(null));
        }
    }

    @ExtendWith(Chosen.class)
    static final class OnKafka extends KafkaContract {
        OnKafka(Venue venue) {
            super(venue, "classic", "gzip");
        }
    }

    @ExtendWith(Chosen.class)
    static final class OnNats extends NatsContract {
        OnNats(Venue venue) {
            super(venue, false, AckPolicy.Explicit);
        }
    }

    @ExtendWith(Chosen.class)
    static final class OnRabbit extends RabbitContract {
        OnRabbit(Venue venue) {
            super(venue);
        }
    }

    @ExtendWith(Chosen.class)
    static final class OnRedis extends RedisContract {
        OnRedis(Venue venue) {
            super(venue, ProtocolVersion.RESP3, false);
        }
    }

    @ExtendWith(Chosen.class)
    static final class OnSqs extends SqsContract {
        OnSqs(Venue venue) {
            super(venue, true);
        }
    }
}
