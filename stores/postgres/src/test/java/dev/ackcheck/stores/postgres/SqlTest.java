package dev.ackcheck.stores.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /* a /* b */ */ INSERT INTO "Shop"."Ledger" (id) VALUES ($1)                     | [ledger] | []        | false
            insert into a (x) select x from b on conflict (x) do update set x = now()        | [a]      | [b]       | false
            with gone as (delete from a using b returning *) insert into c select * from gone | [a, c]  | [b]       | false
            with a as (select * from a) update only s.b set x = 1 from a, c                  | [b]      | [a, c]    | false
            with recursive r(n) as (select 1 union select n from r) table r                  | []       | []        | false
            merge into a using b on true when matched then update set x = 1                  | [a]      | [b]       | false
            truncate table a, only s.b                                                       | [a, b]   | []        | false
            truncate a cascade                                                               | [a]      | []        | true
            copy a (x) from stdin with (format csv)                                          | [a]      | []        | false
            copy (select * from a) to stdout                                                 | []       | [a]       | false
            select * from a x, (b join c using (id)) for update of x skip locked             | []       | [a, b, c] | false
            select extract(day from t), x is distinct from y from a where x in (table b)     | []       | [a, b]    | false
            select 'delete from a', E'\\'; delete from a', $x$; delete from a $x$, "update" b | []      | []        | false
            select count(*) from a where x = any($1::varchar(9)[]) order by x, y             | []       | [a]       | false
            explain delete from a                                                            | []       | []        | false
            explain analyze delete from a                                                    | [a]      | []        | false
            select charge($1)                                                                | []       | []        | true
            select * from shop.count($1)                                                     | []       | []        | true
            select distinct on (x) charge(x) from a                                          | []       | [a]       | true
            with c as (select 1) select (charge(1))                                          | []       | []        | true
            select * into b from a                                                           | []       | [a]       | true
            call charge()                                                                    | []       | []        | true
            execute plan                                                                     | []       | []        | true
            commit prepared 'x'                                                              | []       | []        | true
            create rule r as on insert to a do (delete from b; delete from c)                | []       | []        | true
            never heard of it                                                                | []       | []        | true
            set search_path = shop                                                           | []       | []        | false
            """)
    void tellsWhatAStatementWritesAndReads(String text, String writes, String reads, boolean opaque) {
        assertThat(Sql.split(text)).singleElement().satisfies(sql -> {
            assertThat(sql.writes()).hasToString(writes);
            assertThat(sql.opaque()).isEqualTo(opaque);
        });
        assertThat(new Postgres().tablesRead(text)).hasToString(reads);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            select * from a where 1=0                                 | true
            select * from a where x = $1 and (false) order by x       | true
            select * from a limit 0                                   | true
            select * from information_schema.tables                   | true
            select * from a join pg_catalog.pg_class on true          | true
            select * from a where 1=1                                 | false
            select * from a where 1=0 or sent = false                 | false
            select * from a where not exists (select 1 where false)   | false
            select x from a where false union select x from b         | false
            select pg_catalog.now() from a where x = 'limit 0' limit 10 | false
            """)
    void tellsAProbeFromALookForRows(String text, boolean probe) {
        assertThat(Sql.split(text)).extracting(Sql::probe).containsExactly(probe);
    }

    @Test
    void splitsAtSemicolonsAndSkipsEmptyStatements() {
        assertThat(Sql.split("; begin;; -- one; two\nselect ';' ; end; /* ; */"))
                .extracting(Sql::text)
                .containsExactly("begin", "select ';'", "end");
    }
}
