package dev.ackcheck.runtime.providers;

import com.github.dockerjava.api.exception.NotFoundException;
import dev.ackcheck.runtime.os.Janitor;
import dev.ackcheck.runtime.os.OwnClassPath;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Removes a container, if need be from a JVM of its own after the run's has been killed. So no clean-up image is needed. */
public final class ContainerRemoval {
    private ContainerRemoval() {}

    public static void main(String[] args) {
        System.exit(Engine.find().filter(engine -> remove(engine, args[0])).isPresent() ? 0 : 1);
    }

    static Janitor standBy(String container) {
        return new Janitor(
                "[ -n \"$orderly\" ] || exec \"$@\"",
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        String.join(File.pathSeparator, OwnClassPath.entries()),
                        ContainerRemoval.class.getName(),
                        container));
    }

    /** Returns whether it is gone. */
    static boolean remove(Engine engine, String container) {
        try {
            engine.client()
                    .removeContainerCmd(container)
                    .withForce(true)
                    .withRemoveVolumes(true)
                    .exec();
            return true;
        } catch (RuntimeException e) {
            return e instanceof NotFoundException;
        }
    }
}
