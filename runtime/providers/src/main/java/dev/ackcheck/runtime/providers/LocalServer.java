package dev.ackcheck.runtime.providers;

import dev.ackcheck.runtime.os.ClassArchive;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.Server;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A server that is a child process, with a folder that lasts through its restarts. */
final class LocalServer implements Server {
    private static final Duration STOP_LIMIT = Duration.ofSeconds(60);

    private final Recipe.Launch launch;
    private final Map<String, String> env;
    private final ScratchFolder folder;
    private volatile Output output;
    private volatile ProcessTree tree;
    private volatile Runnable warmedUp = () -> {};

    LocalServer(Recipe.Launch launch, Map<String, String> env, ScratchFolder folder) {
        this.launch = launch;
        this.env = env;
        this.folder = folder;
        restart();
    }

    @Override
    public String provider() {
        return LocalProvider.NAME;
    }

    @Override
    public boolean alive() {
        return tree.alive();
    }

    @Override
    public String lastOutput() {
        return output.tail();
    }

    @Override
    public void pause() {
        ProcessTree.signal("STOP", tree.members());
    }

    @Override
    public void resume() {
        ProcessTree.signal("CONT", tree.members());
    }

    @Override
    public void stop() {
        // A helper that outlives the server, such as epmd, must have let go of its port before a restart.
        List<ProcessHandle> members = tree.members();
        tree.terminate(false);
        tree.awaitExit(STOP_LIMIT);
        members.forEach(ProcessHandle::destroyForcibly);
        tree.close();
    }

    @Override
    public void restart() {
        Map<String, String> variables = new HashMap<>(env);
        String classPath = launch.classPath();
        if (classPath != null) {
            ClassArchive.Start start = ClassArchive.forServer(classPath);
            variables.put(
                    "JAVA",
                    Path.of(System.getProperty("java.home"), "bin", "java").toString());
            variables.put("CLASSPATH", start.classPath());
            variables.put("CLASS_DATA", start.option());
            warmedUp = start.warmedUp();
        }
        output = Output.unsaved();
        tree = ProcessTree.start(
                List.of("/bin/sh", "-c", launch.script()), folder.path(), variables, ProcessTree.NO_INPUT, output);
    }

    @Override
    public void awaitServing(String label, Callable<Boolean> probe) {
        Server.super.awaitServing(label, probe);
        warmedUp.run();
    }

    @Override
    public void close() {
        tree.close();
        folder.close();
    }
}
