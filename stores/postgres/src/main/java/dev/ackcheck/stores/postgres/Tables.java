package dev.ackcheck.stores.postgres;

import dev.ackcheck.stores.sql.Token;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The tables that one query names. The table that a write goes to does not also count as read. */
final class Tables {
    private static final Set<String> STARTS_QUERY = Token.words("select with values insert update delete merge table");
    private static final Set<String> ENDS_FROM = Token.words(
            "where group having window order limit offset fetch for union intersect except returning set select values do");
    private static final Set<String> NOT_A_TABLE = Token.words("select with values table from as set where");
    private static final Set<String> BEFORE_OTHER_UPDATE = Token.words("for key do then . as");
    private static final Set<String> BEFORE_TABLE = Token.words("only lateral");

    private final List<Token> tokens;
    private final Set<String> written = new LinkedHashSet<>();
    private final Set<String> read = new LinkedHashSet<>();
    private final Set<String> commonTables = new HashSet<>();
    private final Deque<Level> outer = new ArrayDeque<>();
    private Level level = new Level(true, "");
    private boolean recursive;
    private boolean incomplete;

    /** What lies between two brackets. */
    private static final class Level {
        final boolean query;
        final String defines;
        boolean inFrom;
        boolean tableIsNext;
        boolean inWith;
        String commonTable = "";

        Level(boolean query, String defines) {
            this.query = query;
            this.defines = defines;
        }
    }

    Tables(List<Token> tokens) {
        this.tokens = tokens;
        if (at(0).is("truncate")) {
            truncate();
        } else if (at(0).is("copy") && !at(1).is("(")) {
            boolean in = tokens.stream().anyMatch(token -> token.is("from"));
            (in ? written : read).add(at(endOfName(at(1).is("binary") ? 2 : 1)).text());
        } else {
            for (int index = 0; index < tokens.size(); index++) {
                noteWrite(index);
                noteRead(index);
            }
        }
    }

    Set<String> written() {
        return Collections.unmodifiableSet(written);
    }

    Set<String> read() {
        return Collections.unmodifiableSet(read);
    }

    /** Whether it may write to more tables than those found. */
    boolean incomplete() {
        return incomplete;
    }

    private void truncate() {
        for (int index = 0; index < tokens.size(); index++) {
            if (index == 0 || at(index).is(",")) {
                write(at(index + 1).is("table") ? index + 2 : index + 1);
            }
        }
        incomplete |= at(tokens.size() - 1).is("cascade");
    }

    private void noteWrite(int index) {
        Token token = at(index);
        Token before = at(index - 1);
        if (token.is("into") && !before.is("insert") && !before.is("merge")) {
            incomplete = true;
        } else if (token.is("into") || (token.is("from") && before.is("delete"))) {
            write(index + 1);
        } else if (token.is("update")
                && !before.in(BEFORE_OTHER_UPDATE)
                && at(index + 1).isName()
                && !at(index + 1).in(NOT_A_TABLE)) {
            write(index + 1);
        } else if (token.is("execute") && at(0).is("explain")) {
            incomplete = true;
        }
    }

    private void write(int index) {
        int name = endOfName(at(index).is("only") ? index + 1 : index);
        // The ampersand is that of a name in Unicode escapes.
        if (at(name).isName() && !at(name + 1).is("&")) {
            written.add(at(name).text());
        } else {
            incomplete = true;
        }
    }

    private void noteRead(int index) {
        Token token = at(index);
        if (token.is("(") || token.is("[")) {
            open(index);
        } else if (token.is(")") || token.is("]")) {
            commonTables.add(level.defines);
            level = outer.isEmpty() ? level : outer.pop();
        } else if (level.tableIsNext && !token.in(BEFORE_TABLE)) {
            level.tableIsNext = false;
            int name = endOfName(index);
            boolean common = name == index && commonTables.contains(token.text());
            if (at(name).isName() && !at(name + 1).is("(") && !token.in(NOT_A_TABLE) && !common) {
                read.add(at(name).text());
            }
        } else if (level.query && !at(index - 1).is(".")) {
            noteClause(index);
        }
    }

    private void open(int index) {
        boolean subquery = at(index + 1).in(STARTS_QUERY);
        boolean joins = level.tableIsNext && !subquery;
        boolean body = level.inWith && (at(index - 1).is("as") || at(index - 1).is("materialized"));
        level.tableIsNext = false;
        outer.push(level);
        level = new Level(subquery || joins || at(index + 1).is("("), body ? level.commonTable : "");
        level.inFrom = joins;
        level.tableIsNext = joins;
        // Unless it is recursive, a common table hides the real one of its name only after its own body.
        if (recursive) {
            commonTables.add(level.defines);
        }
    }

    private void noteClause(int index) {
        Token token = at(index);
        Token before = at(index - 1);
        if (token.is("with") && !level.inFrom && !at(index + 1).is("time")) {
            level.inWith = true;
        } else if (level.inWith && token.is("recursive")) {
            recursive = true;
        } else if (level.inWith && (before.is("with") || before.is("recursive") || before.is(","))) {
            level.commonTable = token.text();
        } else if (token.in(ENDS_FROM) || token.in(STARTS_QUERY)) {
            level.inFrom = false;
            level.inWith = false;
            level.tableIsNext = token.is("table");
        } else if (startsFrom(index) || (level.inFrom && token.is(","))) {
            level.inFrom = true;
            level.tableIsNext = true;
        }
    }

    private boolean startsFrom(int index) {
        Token token = at(index);
        return token.is("join")
                || (token.is("from")
                        && !at(index - 1).is("distinct")
                        && !at(index - 1).is("delete"))
                || (token.is("using") && !level.inFrom && at(index + 1).isName());
    }

    /** The index of the last part of a name that may have a schema. */
    private int endOfName(int start) {
        int index = start;
        while (at(index + 1).is(".")) {
            index += 2;
        }
        return index;
    }

    private Token at(int index) {
        return Token.at(tokens, index);
    }
}
