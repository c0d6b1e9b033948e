package dev.ackcheck.spec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
    @ParameterizedTest
    @CsvSource({
        "a*c, abc, true, true",
        "a*c, xabcx, true, false",
        "a*a, a, false, false",
        "a.c, abc, false, false",
        "*, '', true, true",
        "a${key}c, a-c, true, true",
        "$${id}, ${id}, true, true",
        "a*b*c, acb, false, false"
    })
    void matchesAnyTextForAStarOrAPlaceholder(String pattern, String text, boolean part, boolean all) {
        assertThat(new TextPattern(pattern).matchesPartOf(text)).isEqualTo(part);
        assertThat(new TextPattern(pattern).matchesAllOf(text)).isEqualTo(all);
    }

    @Test
    void narrowsToOneId() {
        TextPattern pattern = new TextPattern("done ${id} for ${key}");

        assertThat(pattern.namesId()).isTrue();
        assertThat(new TextPattern("done $${id}").namesId()).isFalse();
        assertThat(pattern.forId("m1").matchesPartOf("done m1 for k")).isTrue();
        assertThat(pattern.forId("m1").matchesPartOf("done m2 for k")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "POST, /a, POST, /a?x=1, true",
        "POST, /a, GET, /a, false",
        "*, /a, GET, /a, true",
        "GET, /a, GET, /a/b, false",
        "GET, /a?x=*, GET, /a?x=1, true",
        "GET, /a?x=*, GET, /a, false"
    })
    void matchesARequestAndIgnoresAQueryItDoesNotName(
            String method, String path, String sentMethod, String uri, boolean matches) {
        assertThat(new RequestPattern(method, new TextPattern(path)).matches(sentMethod, uri))
                .isEqualTo(matches);
    }
}
