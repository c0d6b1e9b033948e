package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.syntax.Words;

/** What a defect can harm, the worst first. It is a guess from names, and only ranks. */
public enum Radius {
    MONEY,
    PEOPLE,
    DATA,
    CACHE;

    /** From some words, as {@link Words#split} gives them. */
    public static Radius of(String words) {
        if (Words.has(
                words,
                "\\b(metrics?|analytics|telemetry|statsd|cache[ds]?|warm(up)?|heartbeat|presence|thumbnails?|reindex|clicks?|page views?|pageviews?|stats|logs?|track(ing)?|ping)\\b")) {
            return CACHE;
        }
        if (Words.has(
                words,
                "\\b(e?mails?|mailer|smtp|sms|notif\\w+|slack|twilio|sendgrid|nodemailer|postmark|mailgun|ses|fcm|apns)\\b")) {
            return PEOPLE;
        }
        return Words.has(
                        words,
                        "\\b(charges?|pay(ments?|outs?)?|refunds?|invoices?|billing|stripe|braintree|adyen|paypal|ledger|wallets?|balances?|debit|credits?|transfers?|capture|settle(ment)?s?)\\b")
                ? MONEY
                : DATA;
    }
}
