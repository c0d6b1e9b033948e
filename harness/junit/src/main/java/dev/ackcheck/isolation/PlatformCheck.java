package dev.ackcheck.isolation;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/**
 * Refuses to compile a marker class in a project with no JUnit Platform, where Surefire would pass over it and stay green.
 * No code of ours runs in such a build but this. An annotation processor would bring notes and warnings to every other build.
 */
public final class PlatformCheck implements Plugin {
    private static final String MARKER = "dev.ackcheck.junit.Ackcheck";
    private static final String PLATFORM = "org.junit.platform.commons.annotation.Testable";
    private static final String ADVICE = "@Ackcheck needs JUnit 5 or 6, without which this class would never run."
            + " Add junit-jupiter to the test dependencies, and junit-vintage-engine for any JUnit 4 tests.";

    @Override
    public String getName() {
        return "ackcheck";
    }

    @Override
    public boolean autoStart() {
        return true;
    }

    @Override
    public void init(JavacTask task, String... args) {
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                TypeElement type = event.getTypeElement();
                if (event.getKind() == TaskEvent.Kind.ANALYZE
                        && type != null
                        && isMarked(type)
                        && task.getElements().getTypeElement(PLATFORM) == null) {
                    Trees trees = Trees.instance(task);
                    trees.printMessage(Diagnostic.Kind.ERROR, ADVICE, trees.getTree(type), event.getCompilationUnit());
                }
            }
        });
    }

    private static boolean isMarked(TypeElement type) {
        return type.getAnnotationMirrors().stream()
                .anyMatch(mirror -> mirror.getAnnotationType().toString().equals(MARKER));
    }
}
