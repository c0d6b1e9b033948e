package dev.ackcheck.scan.syntax;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/**
 * One source file as a tree.
 *
 * @param flaw the first place that was not understood, and why
 */
public record Parsed(Node tree, Optional<String> flaw) {
    private static final int DEEPEST = 400;
    private static final Map<Language, Grammar> GRAMMARS = new ConcurrentHashMap<>();

    /** Names are looked up once, since each native call costs more than the rest of a node. */
    private record Grammar(TSLanguage language, List<String> types, List<Boolean> named, List<String> roles) {
        static Grammar of(Language language) {
            TSLanguage grammar = language.grammar();
            return new Grammar(
                    grammar,
                    IntStream.range(0, grammar.symbolCount())
                            .mapToObj(grammar::symbolName)
                            .toList(),
                    IntStream.range(0, grammar.symbolCount())
                            .mapToObj(
                                    symbol -> grammar.symbolType(symbol).name().contains("Regular"))
                            .toList(),
                    IntStream.rangeClosed(0, grammar.fieldCount())
                            .mapToObj(id -> id == 0 ? "" : grammar.fieldNameForId(id))
                            .toList());
        }
    }

    public static Parsed of(String path, Language language, String text) {
        return read(
                language,
                text,
                (top, flaw) ->
                        new Parsed(top.present() ? language.lowering(path).lower(top) : Node.NONE, flaw));
    }

    static <T> T read(Language language, String text, BiFunction<Syntax, Optional<String>, T> reader) {
        Grammar grammar = GRAMMARS.computeIfAbsent(language, Grammar::of);
        // In UTF-16, an offset of tree-sitter's is twice the index in the string.
        byte[] bytes = text.getBytes(UTF_16LE);
        try (TSParser parser = new TSParser()) {
            parser.setLanguage(grammar.language());
            try (TSTree tree = parser.parse(
                            new byte[1 << 14],
                            null,
                            (buffer, offset, position) -> {
                                int count = Math.max(0, Math.min(buffer.length, bytes.length - offset));
                                System.arraycopy(bytes, Math.min(offset, bytes.length), buffer, 0, count);
                                return count;
                            },
                            TSInputEncoding.TSInputEncodingUTF16LE);
                    TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
                Copy copy = new Copy(grammar, text, cursor);
                Syntax top = new Syntax("top", "", text, 0, 0, 1);
                if (!copy.into(top, 0)) {
                    return reader.apply(Syntax.NONE, Optional.of("it is nested more than " + DEEPEST + " deep"));
                }
                return reader.apply(
                        top,
                        tree.getRootNode().hasError()
                                ? Optional.of(
                                        "a syntax error" + (copy.firstError > 0 ? " at line " + copy.firstError : "")
                                                + "; the rest was read")
                                : Optional.empty());
            }
        }
    }

    private static final class Copy {
        private final Grammar grammar;
        private final String text;
        private final TSTreeCursor cursor;
        private int line = 1;
        private int counted;
        private int firstError;

        Copy(Grammar grammar, String text, TSTreeCursor cursor) {
            this.grammar = grammar;
            this.text = text;
            this.cursor = cursor;
        }

        /** Returns false past the deepest nesting. */
        boolean into(Syntax parent, int depth) {
            TSNode node = cursor.currentNode();
            int symbol = node.getSymbol();
            boolean error = symbol >= grammar.types().size();
            String type = error ? "ERROR" : grammar.types().get(symbol);
            if (!error && !grammar.named().get(symbol)) {
                if (type.length() != 1 || "(){}[],;.".indexOf(type.charAt(0)) < 0) {
                    parent.tokens.add(type);
                }
                return true;
            }
            if (type.endsWith("comment")) {
                return true;
            }
            int start = node.getStartByte() / 2;
            for (; counted < start; counted++) {
                line += text.charAt(counted) == '\n' ? 1 : 0;
            }
            firstError = error && firstError == 0 ? line : firstError;
            Syntax copy = new Syntax(
                    type, grammar.roles().get(cursor.currentFieldId()), text, start, node.getEndByte() / 2, line);
            parent.children.add(copy);
            if (cursor.gotoFirstChild()) {
                do {
                    if (depth == DEEPEST || !into(copy, depth + 1)) {
                        return false;
                    }
                } while (cursor.gotoNextSibling());
                cursor.gotoParent();
            }
            return true;
        }
    }
}
