package dev.ackcheck.stores.postgres;

import dev.ackcheck.stores.sql.Token;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds calls of functions that may write: any but those of Postgres's own that are listed here. */
final class Calls {
    private static final Set<String> SYNTAX = Token.words("""
            all and any array as between by case cast conflict copy cube distinct else except exists explain filter
            from group grouping having ilike in insert intersect join lateral like limit materialized not offset on only
            operator or over returning rollup row select set sets some then union using values varying when where with
            zone first next
            """);
    private static final Set<String> WRITE_NO_ROWS = Token.words("""
            abs age array_agg array_append array_length array_position array_to_string avg bool_and bool_or btrim
            cardinality ceil char_length clock_timestamp coalesce concat concat_ws count current_database current_schema
            current_schemas current_setting current_timestamp currval date date_part date_trunc decode dense_rank encode
            extract floor format format_type gen_random_uuid generate_series greatest hashtext hashtextextended json_agg
            json_array_elements json_build_array json_build_object jsonb_agg jsonb_array_elements
            jsonb_array_elements_text jsonb_build_array jsonb_build_object jsonb_extract_path_text jsonb_set
            jsonb_to_recordset lag lastval lead least left length localtimestamp lower lpad make_interval max md5 min mod
            nextval now nullif pg_advisory_lock pg_advisory_unlock pg_advisory_unlock_all pg_advisory_xact_lock
            pg_backend_pid pg_current_xact_id pg_is_in_recovery pg_notify pg_sleep pg_try_advisory_lock
            pg_try_advisory_xact_lock position power random rank replace right round row_number row_to_json set_config
            split_part statement_timestamp string_agg substr substring sum timezone to_char to_json to_jsonb to_regclass
            to_timestamp transaction_timestamp trim txid_current unnest upper uuidv4 uuidv7 version
            """);
    /** After these, a name with brackets is a table, an alias or a type. */
    private static final Set<String> BEFORE_OTHER_NAME = Token.words("into copy as :: with recursive )");

    private Calls() {}

    static boolean mayWrite(List<Token> tokens) {
        return IntStream.range(0, tokens.size() - 1)
                .anyMatch(at -> tokens.get(at).isName() && tokens.get(at + 1).is("(") && mayWrite(tokens, at));
    }

    private static boolean mayWrite(List<Token> tokens, int name) {
        int start = name;
        while (Token.at(tokens, start - 1).is(".")) {
            start -= 2;
        }
        Token before = Token.at(tokens, start - 1);
        // DISTINCT ON (a) f() and OPERATOR(+) f() are the calls that follow a bracket.
        boolean mayFollowBracket =
                before.is(")") && tokens.stream().anyMatch(token -> token.is("distinct") || token.is("operator"));
        if (before.in(BEFORE_OTHER_NAME) && !mayFollowBracket) {
            return false;
        }
        Token token = tokens.get(name);
        boolean builtIn = start == name || Token.at(tokens, name - 2).is("pg_catalog");
        return !(builtIn && (token.in(SYNTAX) || token.in(WRITE_NO_ROWS)));
    }
}
