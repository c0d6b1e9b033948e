package dev.ackcheck.spec;

/** A method, or {@code *}, and a path. The query counts only where the pattern has one. */
public record RequestPattern(String method, TextPattern path) {
    public boolean matches(String requestMethod, String uri) {
        int query = uri.indexOf('?');
        boolean whole = query < 0 || path.toString().contains("?");
        return (method.equals("*") || method.equals(requestMethod))
                && path.matchesAllOf(whole ? uri : uri.substring(0, query));
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
