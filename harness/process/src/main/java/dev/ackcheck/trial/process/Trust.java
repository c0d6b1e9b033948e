package dev.ackcheck.trial.process;

import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.spec.Access;
import java.io.IOException;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;

/** Makes a target that uses TLS trust the run's authority, by the variables that its runtime reads. */
record Trust(Access access, ScratchFolder folder) {
    private static final String PEM = "authority.pem";
    private static final String TRUSTSTORE = "authority.jks";
    private static final List<String> VARIABLES = List.of(
            "NODE_EXTRA_CA_CERTS",
            "SSL_CERT_FILE",
            "REQUESTS_CA_BUNDLE",
            "CURL_CA_BUNDLE",
            "AWS_CA_BUNDLE",
            "GRPC_DEFAULT_SSL_ROOTS_FILE_PATH",
            "PGSSLROOTCERT");

    Map<String, String> placeholders() {
        if (access.tls().isEmpty()) {
            return Map.of();
        }
        try {
            if (!Files.exists(folder.path().resolve(TRUSTSTORE))) {
                folder.write(PEM, Authority.pem());
                folder.write(TRUSTSTORE, Authority.truststore());
            }
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
        return Map.of(
                "tls.ca",
                pathOf(PEM),
                "tls.truststore",
                pathOf(TRUSTSTORE),
                "tls.truststore-password",
                Authority.PASSWORD);
    }

    /** Of two settings of a property the last wins, so the user's own come after. */
    void addTo(Map<String, String> variables) {
        if (!access.tls().isEmpty()) {
            VARIABLES.forEach(name -> variables.putIfAbsent(name, pathOf(PEM)));
            variables.merge(
                    "JAVA_TOOL_OPTIONS",
                    "-Djavax.net.ssl.trustStore=\"" + pathOf(TRUSTSTORE) + "\" -Djavax.net.ssl.trustStorePassword="
                            + Authority.PASSWORD,
                    (own, ours) -> ours + " " + own);
        }
    }

    private String pathOf(String name) {
        return folder.path().resolve(name).toString();
    }
}
