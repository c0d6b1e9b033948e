package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.runtime.resp.Bytes;

/** A queue, by what all its keys begin with: {@code PREFIX:NAME:}. A prefix may have colons, and a name may not. */
record Queue(String base) {
    static Queue withDefaultPrefix(String name) {
        return new Queue(Bytes.of("bull:" + name + ":"));
    }

    /** The queue that a key such as {@code bull:orders:wait} belongs to. */
    static Queue owning(String key) {
        return new Queue(key.substring(0, key.lastIndexOf(':') + 1));
    }

    String name() {
        return Bytes.text(base.substring(divider() + 1, base.length() - 1));
    }

    String prefix() {
        return Bytes.text(base.substring(0, Math.max(0, divider())));
    }

    String key(String suffix) {
        return base + suffix;
    }

    private int divider() {
        return base.lastIndexOf(':', base.length() - 2);
    }
}
