package dev.ackcheck.stores.mysql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /* orm */ COMMIT                                                   | COMMIT      |
            SET autocommit=1                                                   | COMMIT      |
            SET autocommit=0                                                   | HARMLESS    |
            rollback to savepoint a                                            | ROLLBACK_TO |
            insert into `Ledger` (id) values (?) on duplicate key update n = 1 | QUERY       | ledger
            insert into ledger select * from orders                            | QUERY       | ledger
            select 'insert into ledger' from orders for update                 | READ        |
            xa prepare 'a'                                                     | TWO_PHASE   |
            """)
    void tellsWhatAStatementDoes(String text, Sql.Kind kind, String written) {
        assertThat(Sql.split(text)).singleElement().satisfies(sql -> {
            assertThat(sql.kind()).isEqualTo(kind);
            assertThat(String.join(",", sql.writes())).isEqualTo(written == null ? "" : written);
        });
    }

    @Test
    void splitsAtSemicolonsOutsideText() {
        assertThat(Sql.split("insert into t values (';'); commit"))
                .extracting(Sql::kind)
                .containsExactly(Sql.Kind.QUERY, Sql.Kind.COMMIT);
    }

    @Test
    void whatItCannotReadMayWriteAnywhere() {
        assertThat(Sql.split("insert into ((")).singleElement().matches(Sql::opaque);
        assertThat(Sql.split("call settle(1)")).singleElement().matches(Sql::opaque);
    }
}
