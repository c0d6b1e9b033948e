package dev.ackcheck.init;

import java.util.Optional;
import java.util.regex.Pattern;

/** The calls by which a program signs in or prepares to check others, and answers that let it go on. */
final class Logins {
    private static final Pattern LOGIN = Pattern.compile(
            "(?i)\\w+ (.*/(oauth2?|o?auth\\w*|openid-connect|connect|v\\d[.\\d]*))?/(token|access[_-]?token)/?|POST .*/(login|authenticate)/?");
    private static final String TOKEN =
            "{\"access_token\": \"ackcheck\", \"token\": \"ackcheck\", \"token_type\": \"Bearer\", \"expires_in\": 3600}";
    private static final Pattern KEYS = Pattern.compile("(?i)GET .*/(jwks(\\.json)?|openid-connect/certs)/?");
    /** A modulus of the right length. No token is ever checked against it. */
    private static final String KEY_SET =
            "{\"keys\": [{\"kty\": \"RSA\", \"kid\": \"ackcheck\", \"use\": \"sig\", \"alg\": \"RS256\", \"e\": \"AQAB\", \"n\": \""
                    + "x".repeat(344) + "\"}]}";

    private Logins() {}

    static Optional<String> answerTo(String request) {
        return LOGIN.matcher(request).matches()
                ? Optional.of(TOKEN)
                : Optional.of(KEY_SET).filter(any -> KEYS.matcher(request).matches());
    }
}
