package dev.ackcheck.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.platform.commons.annotation.Testable;

/** Makes a test class run Ackcheck, with one test for each target and oracle. The class needs no body. */
@Testable
@Documented
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Ackcheck {
    /** Target files, or folders to search for them, relative to the working folder. */
    String[] value();

    /** The oracles to run, such as {@code "V292"}; by default those that the target file names, or all. */
    String[] oracles() default {};
}
