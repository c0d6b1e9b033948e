package dev.ackcheck.runtime.spi;

import java.util.List;

/**
 * How a program gives away that it uses a kind of server. The patterns ignore letter case.
 *
 * @param server the same for all that run on one kind; empty where there is none
 * @param scheme how its URLs begin, or empty
 * @param words a pattern for its name in sources and variables
 * @param library a pattern for what tells this use of the server from its others; empty if it has no other
 * @param variables those that libraries and frameworks read, which a program's own sources need not name
 * @param images a pattern for the last part of its images' names
 */
public record Signs(
        String server, String scheme, int port, String words, String library, List<String> variables, String images) {

    public static Signs ofLibrary(String library) {
        return new Signs("", "", 0, "", library, List.of(), "");
    }
}
