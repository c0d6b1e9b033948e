package dev.ackcheck.brokers.sqs;

import java.net.URI;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.urlconnection.ProxyConfiguration;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Addresses and clients that can lead nowhere but to a port of this machine. */
final class Loopback {
    private Loopback() {}

    static String endpoint(int port) {
        return "http://127.0.0.1:" + port;
    }

    static String queueUrl(int port, String queue) {
        return endpoint(port) + "/" + ElasticMqRecipe.ACCOUNT + "/" + queue;
    }

    static String queueName(String url) {
        return url.substring(url.lastIndexOf('/') + 1);
    }

    /** Sets all that the SDK would otherwise look up in the user's profile, environment or instance metadata. */
    static SqsClient client(int port) {
        return SqsClient.builder()
                .endpointOverride(URI.create(endpoint(port)))
                .region(Region.of(ElasticMqRecipe.REGION))
                .credentialsProvider(
                        StaticCredentialsProvider.create(AwsBasicCredentials.create("ackcheck", "ackcheck")))
                .defaultsMode(DefaultsMode.STANDARD)
                .fipsEnabled(false)
                .dualstackEnabled(false)
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .proxyConfiguration(ProxyConfiguration.builder()
                                .useSystemPropertyValues(false)
                                .useEnvironmentVariablesValues(false)
                                .build()))
                .overrideConfiguration(settings -> settings.defaultProfileFile(
                                ProfileFile.aggregator().build())
                        // A repeated send would be a copy that the history does not have.
                        .retryStrategy(AwsRetryStrategy.doNotRetry()))
                .build();
    }
}
