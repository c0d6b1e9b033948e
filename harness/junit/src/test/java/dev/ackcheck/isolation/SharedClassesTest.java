package dev.ackcheck.isolation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.junit.Ackcheck;
import java.sql.Driver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.TestEngine;
import org.opentest4j.AssertionFailedError;

class SharedClassesTest {
    private final ClassLoader project = getClass().getClassLoader();
    private final ClassLoader shared = new SharedClasses(project);

    @ParameterizedTest
    @ValueSource(classes = {Driver.class, TestEngine.class, AssertionFailedError.class, Ackcheck.class})
    void sharesTheJdkThePlatformAndTheMarker(Class<?> type) throws ClassNotFoundException {
        assertThat(shared.loadClass(type.getName())).isSameAs(type);
    }

    @Test
    void hidesTheProjectsLibrariesAndTheirServices() throws ClassNotFoundException {
        String library = project.loadClass("org.slf4j.Logger").getName();
        String service = "META-INF/services/org.slf4j.spi.SLF4JServiceProvider";

        assertThatThrownBy(() -> shared.loadClass(library)).isInstanceOf(ClassNotFoundException.class);
        assertThat(project.getResource(service)).isNotNull();
        assertThat(shared.getResource(service)).isNull();
    }
}
