package dev.ackcheck.brokers.push;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The usual ways to sign a webhook, all by HMAC with SHA-256. */
enum Signature {
    /** That of Standard Webhooks, and of Svix. */
    STANDARD("webhook-signature"),
    GITHUB("X-Hub-Signature-256"),
    STRIPE("Stripe-Signature"),
    HEX("X-Signature"),
    BASE64("X-Signature");

    private static final String ENCODED = "whsec_";

    final String header;

    Signature(String header) {
        this.header = header;
    }

    static Signature named(String name) {
        return Stream.of(values())
                .filter(form -> form.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(
                        () -> Policy.refusal("signature", "is not known. Use standard, github, stripe, hex or base64"));
    }

    String of(String secret, String id, long seconds, byte[] body) {
        byte[] key = this == STANDARD && secret.startsWith(ENCODED)
                ? Base64.getMimeDecoder().decode(secret.substring(ENCODED.length()))
                : secret.getBytes(UTF_8);
        return switch (this) {
            case STANDARD -> "v1," + Base64.getEncoder().encodeToString(hmac(key, id + "." + seconds + ".", body));
            case GITHUB -> "sha256=" + HexFormat.of().formatHex(hmac(key, "", body));
            case STRIPE -> "t=" + seconds + ",v1=" + HexFormat.of().formatHex(hmac(key, seconds + ".", body));
            case HEX -> HexFormat.of().formatHex(hmac(key, "", body));
            case BASE64 -> Base64.getEncoder().encodeToString(hmac(key, "", body));
        };
    }

    private static byte[] hmac(byte[] key, String prefix, byte[] body) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            mac.update(prefix.getBytes(UTF_8));
            return mac.doFinal(body);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
