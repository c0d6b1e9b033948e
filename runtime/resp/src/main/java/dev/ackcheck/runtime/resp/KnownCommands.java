package dev.ackcheck.runtime.resp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.lettuce.core.RedisException;
import io.lettuce.core.codec.Base16;
import io.lettuce.core.protocol.CommandType;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** What a server will make of a command. */
public final class KnownCommands {
    private static final Set<String> SCRIPT_WRITES = Set.of("EVAL", "EVALSHA", "FCALL");

    private final Set<String> writes;
    private final Connection redis;
    // Noted as they pass, since the server may not have read a script yet when its call follows in a pipeline.
    private final Set<String> scripts = ConcurrentHashMap.newKeySet();

    KnownCommands(Set<String> writes, Connection redis) {
        this.redis = redis;
        this.writes = writes;
    }

    /** From the reply to COMMAND, which suits every version and module. */
    static Set<String> writesIn(Resp commands) {
        return commands.items().stream()
                .filter(command -> command.at(2).texts().contains("write"))
                .map(command -> command.at(0).text().toUpperCase(Locale.ROOT))
                .collect(Collectors.toUnmodifiableSet());
    }

    public boolean mayWrite(Command command) {
        return writes.contains(command.name()) || SCRIPT_WRITES.contains(command.name());
    }

    /** False for a script that the server will answer with NOSCRIPT. */
    boolean runs(Command command) {
        if (!command.name().startsWith("EVALSHA")) {
            return true;
        }
        String hash = command.word(1).toLowerCase(Locale.ROOT);
        return scripts.contains(hash) || loadedPastTheTap(hash);
    }

    private boolean loadedPastTheTap(String hash) {
        try {
            boolean loaded =
                    redis.attempt(CommandType.SCRIPT, "EXISTS", hash).texts().contains("1");
            if (loaded) {
                scripts.add(hash);
            }
            return loaded;
        } catch (RedisException serverIsDown) {
            return true;
        }
    }

    void passed(Command command) {
        if (command.name().equals("EVAL") || command.name().equals("EVAL_RO")) {
            scripts.add(sha1(command.word(1)));
        } else if (command.name().equals("SCRIPT") && command.word(1).equalsIgnoreCase("LOAD")) {
            scripts.add(sha1(command.word(2)));
        } else if (command.name().equals("SCRIPT") && command.word(1).equalsIgnoreCase("FLUSH")) {
            forgetScripts();
        }
    }

    void forgetScripts() {
        scripts.clear();
    }

    private static String sha1(String script) {
        return Base16.digest(script.getBytes(ISO_8859_1));
    }
}
