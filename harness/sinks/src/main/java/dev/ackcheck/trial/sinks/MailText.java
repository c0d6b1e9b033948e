package dev.ackcheck.trial.sinks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.StringJoiner;

/** A mail as its reader sees it, since an encoding or a soft line break can hide an id. */
final class MailText {
    private MailText() {}

    /** The raw mail too, for what cannot be decoded. */
    static String of(byte[] mail) {
        StringJoiner text = new StringJoiner(" ").add(new String(mail, ISO_8859_1));
        try {
            MimeMessage parsed = new MimeMessage(null, new ByteArrayInputStream(mail));
            text.add(String.valueOf(parsed.getSubject()));
            addBodies(parsed, text);
        } catch (MessagingException | IOException malformed) {
            return text.toString();
        }
        return text.toString();
    }

    private static void addBodies(Part part, StringJoiner text) throws MessagingException, IOException {
        if (part.isMimeType("multipart/*") && part.getContent() instanceof Multipart parts) {
            for (int i = 0; i < parts.getCount(); i++) {
                addBodies(parts.getBodyPart(i), text);
            }
        } else {
            text.add(new String(part.getInputStream().readAllBytes(), ISO_8859_1));
        }
    }
}
