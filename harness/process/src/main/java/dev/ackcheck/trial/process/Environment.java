package dev.ackcheck.trial.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.spec.Command;
import dev.ackcheck.spec.ShortLease;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a target's process is given. It inherits what finds its tools, and nothing that could lead to a real system. */
public final class Environment {
    private static final Pattern INHERITED = Pattern.compile(
            "PATH|HOME|USER|LOGNAME|LANG|LC_\\w+|TZ|JAVA_HOME|NODE_PATH|VIRTUAL_ENV|PYTHONPATH|GEM_HOME|GEM_PATH|GOPATH|GOROOT|DOTNET_ROOT"
                    + "|LD_LIBRARY_PATH|(PYENV|RBENV)_(ROOT|VERSION)|NVM_DIR|ASDF_(DATA_)?DIR|VOLTA_HOME");

    private static final Map<String, String> FIXED = Map.of(
            "AWS_ACCESS_KEY_ID",
            "ackcheck",
            "AWS_SECRET_ACCESS_KEY",
            "ackcheck",
            "AWS_REGION",
            "us-east-1",
            "AWS_DEFAULT_REGION",
            "us-east-1",
            "AWS_CONFIG_FILE",
            "/dev/null",
            "AWS_SHARED_CREDENTIALS_FILE",
            "/dev/null",
            "AWS_EC2_METADATA_DISABLED",
            "true",
            "PYTHONUNBUFFERED",
            "1");

    /** The command line, variables and network of one process. */
    record Rendered(List<String> argv, Map<String, String> variables, Network network) {
        ProcessTree start(Path folder, Path input, Output output) {
            return network.enter(() -> ProcessTree.startMarked(argv, folder, variables, input, output));
        }
    }

    private final Target target;
    private final Network network;
    private final ScratchFolder folder;
    private final Map<String, String> shared;
    private final Session broker;
    private final Map<String, String> stores;

    public Environment(
            Target target,
            Network network,
            ScratchFolder folder,
            Session broker,
            String httpUrl,
            Map<String, String> stores) {
        this.network = network;
        this.stores = stores;
        this.target = target;
        this.folder = folder;
        this.broker = broker;
        shared = Map.of(
                "broker.url",
                broker.url(),
                "broker.address",
                "127.0.0.1:" + broker.port(),
                "broker.host",
                "127.0.0.1",
                "broker.port",
                Integer.toString(broker.port()),
                "http.url",
                httpUrl,
                "scratch",
                scratch().toString());
    }

    Network network() {
        return network;
    }

    public Path tmp() {
        return folder.folder("tmp");
    }

    public Path scratch() {
        return folder.folder("scratch");
    }

    Rendered render(Command command, int instance, int port, Map<String, String> own, Map<String, Template> ownEnv) {
        Map<String, String> values = new HashMap<>(shared);
        values.putAll(broker.placeholders());
        values.putAll(ShortLease.PLACEHOLDERS);
        values.putAll(stores);
        values.putAll(own);
        Trust trust = new Trust(target.access(), folder);
        values.putAll(trust.placeholders());
        values.put("port", Integer.toString(port));
        values.put("instance", Integer.toString(instance));
        String files = "files-" + instance;
        folder.folder(files);
        target.files()
                .forEach((name, text) -> values.put(
                        "files." + name,
                        folder.write(
                                        files + "/" + name,
                                        text.render(values::get).getBytes(UTF_8))
                                .toString()));

        Map<String, String> variables = inherited();
        variables.put("AWS_ENDPOINT_URL", requireNonNull(shared.get("http.url")));
        variables.putAll(broker.environment());
        variables.put("TMPDIR", tmp().toString());
        target.env().forEach((name, value) -> variables.put(name, value.render(values::get)));
        ownEnv.forEach((name, value) -> variables.put(name, value.render(values::get)));
        trust.addTo(variables);
        return new Rendered(command.argv(values::get), variables, network);
    }

    public static Map<String, String> inherited() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.keySet().removeIf(name -> !INHERITED.matcher(name).matches());
        variables.putAll(FIXED);
        return variables;
    }
}
