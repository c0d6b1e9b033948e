package dev.ackcheck.scan.syntax;

import java.util.ArrayList;
import java.util.List;

/** Ruby. The calls in a class's body are its marks, and what it includes are its bases. */
final class RubyLowering extends Lowering {
    RubyLowering(String path) {
        super(path);
    }

    @Override
    Node lower(Syntax s) {
        return switch (s.type) {
            case "class", "module" -> type(s);
            case "singleton_class" -> field(s, "body");
            case "method", "singleton_method" ->
                function(s, s.field("name").text().replaceFirst("^initialize$", "constructor"), s);
            case "block", "do_block" -> function(s, Node.BLOCK, s);
            case "lambda" -> function(s, "", s.field("body"));
            case "body_statement", "begin" -> body(s);
            case "rescue" -> node(Kind.CATCH, s, field(s, "exceptions"), field(s, "variable"), field(s, "body"));
            case "rescue_modifier" ->
                attempt(s, field(s, "body"), List.of(node(Kind.CATCH, s, NONE, NONE, field(s, "handler"))), NONE);
            case "call" -> invocation(s);
            case "identifier" -> s.text().equals("raise") ? jump(s, "throw", NONE) : common(s);
            case "yield" -> call(s, name(s, Node.BLOCK), each(s.child(0).children));
            case "block_argument" -> s.child(0).is("simple_symbol") ? symbolBlock(s) : lower(s.child(0));
            case "instance_variable", "class_variable" ->
                member(s, name(s, "this"), s.text().replace("@", ""));
            case "global_variable" -> name(s, s.text());
            case "scope_resolution" ->
                s.field("scope").present() ? member(field(s, "scope"), s.field("name")) : field(s, "name");
            case "element_reference" -> node(Kind.INDEX, s, lower(s.child(0)), lower(s.child(1)));
            case "simple_symbol", "hash_key_symbol", "bare_string", "bare_symbol" ->
                literal(s, s.text().replace(":", ""));
            case "pair" ->
                node(
                        Kind.PAIR,
                        s,
                        field(s, "key"),
                        s.field("value").present()
                                ? field(s, "value")
                                : name(s, s.field("key").text()));
            case "hash" -> object(s, NONE, each(s.children));
            case "splat_argument", "hash_splat_argument" -> node(Kind.SPREAD, s, lower(s.child(0)));
            case "left_assignment_list", "right_assignment_list", "string_array", "symbol_array" ->
                list(s, each(s.children));
            case "range" -> binary(s, "..", lower(s.child(0)), lower(s.child(1)));
            case "if", "elsif", "conditional", "if_modifier" ->
                node(Kind.IF, s, field(s, "condition"), field(s, "consequence", "body"), field(s, "alternative"));
            case "unless", "unless_modifier" ->
                node(Kind.IF, s, negated(s), field(s, "consequence", "body"), field(s, "alternative"));
            case "while", "while_modifier" -> loop(s, NONE, NONE, field(s, "condition"), field(s, "body"));
            case "until", "until_modifier" -> loop(s, NONE, NONE, negated(s), field(s, "body"));
            case "for" -> loop(s, field(s, "pattern"), field(s, "value"), NONE, field(s, "body"));
            case "case" ->
                cases(
                        s,
                        field(s, "value"),
                        s.all("when", "else"),
                        one -> field(one, "pattern"),
                        one -> one.is("else") ? lower(one) : field(one, "body"));
            case "return", "break", "retry" -> jump(s, s.type, lower(s.child(0)));
            case "next" -> jump(s, "continue", NONE);
            default -> common(s);
        };
    }

    private Node negated(Syntax s) {
        return node(Kind.NOT, s, field(s, "condition"));
    }

    private Node symbolBlock(Syntax s) {
        Node it = name(s, "it");
        Node body = call(s, member(s, it, lower(s.child(0)).text()), List.of());
        return function(s, Node.BLOCK, List.of(variable(s, it, NONE)), body, List.of());
    }

    /** A heredoc's text follows its statement, whose call takes it as an argument. */
    private Node body(Syntax s) {
        List<Node> statements = new ArrayList<>();
        for (Syntax one : s.except("rescue", "ensure")) {
            int last = statements.size() - 1;
            if (one.is("heredoc_body") && last >= 0 && statements.get(last).is(Kind.CALL)) {
                statements.set(last, statements.get(last).plus(List.of(lower(one))));
            } else {
                statements.add(lower(one));
            }
        }
        Node body = block(s, statements);
        return s.first("rescue", "ensure").present()
                ? attempt(s, body, each(s.all("rescue")), lower(s.first("ensure")))
                : body;
    }

    private Node invocation(Syntax s) {
        Syntax method = s.field("method");
        Node receiver = field(s, "receiver");
        List<Node> arguments = both(each(s.field("arguments").children), each(s.fields("block")));
        if (receiver.present()) {
            return method.text().equals("new")
                    ? construct(s, receiver, arguments)
                    : call(s, method.present() ? member(receiver, method) : receiver, arguments);
        }
        return switch (method.text()) {
            case "raise", "fail" -> jump(s, "throw", block(s, arguments));
            case "loop" -> loop(s, NONE, NONE, NONE, field(s.field("block"), "body"));
            case "new" -> construct(s, name(s, "this"), arguments);
            default -> call(s, name(s, method.text()), arguments);
        };
    }

    private Node function(Syntax s, String name, Syntax holder) {
        List<Node> parameters = s.field("parameters").children.stream()
                .map(one -> {
                    Node named = one.is("identifier") ? lower(one) : field(one, "name");
                    Node pattern = one.type.contains("splat")
                            ? node(Kind.SPREAD, one, named).named(one.type.startsWith("hash") ? "**" : "")
                            : named;
                    return variable(one, pattern, field(one, "value"), List.of(literal(one, one.type)), NONE);
                })
                .toList();
        return function(
                s,
                name,
                parameters,
                node(Kind.BLOCK, s, returning(s, field(holder, "body"))),
                s.is("singleton_method") ? List.of(literal(s, "static")) : List.of());
    }

    private Node type(Syntax s) {
        List<Node> bases = new ArrayList<>(each(s.fields("superclass")));
        List<Node> members = new ArrayList<>();
        List<Node> marks = new ArrayList<>(List.of(literal(s, s.type)));
        for (Node statement : field(s, "body").statements()) {
            if (!statement.is(Kind.CALL)) {
                members.add(statement);
            } else if (Words.is(statement.name(), "include|prepend|extend")) {
                bases.addAll(statement.rest());
            } else if (Words.is(statement.name(), "private|protected")) {
                members.addAll(statement.rest());
            } else if (Words.has(
                    statement.name(), "_options$|retr|^from_queue|^queue_as|discard_on|^after_(create|save|update)$")) {
                marks.add(statement);
            }
        }
        return type(s, field(s, "name").text(), bases, members, marks);
    }
}
