package dev.ackcheck.scan.syntax;

import java.util.List;

final class PythonLowering extends Lowering {
    PythonLowering(String path) {
        super(path);
    }

    @Override
    Node lower(Syntax s) {
        return switch (s.type) {
            case "import_statement", "import_from_statement" -> imports(s);
            case "decorated_definition" -> {
                Node definition = field(s, "definition");
                yield definition.children().size() > 2
                        ? definition.with(2, definition.child(2).plus(each(s.all("decorator"))))
                        : definition;
            }
            case "decorator" -> {
                Node written = lower(s.child(0));
                yield written.is(Kind.CALL) ? written : annotation(s, written).named("bare");
            }
            case "class_definition" ->
                type(
                        s,
                        s.field("name").text(),
                        each(s.field("superclasses").except("keyword_argument")),
                        each(s.field("body").children),
                        List.of());
            case "function_definition" -> function(s, node(Kind.BLOCK, s, field(s, "body")));
            case "lambda" -> function(s, returning(s, field(s, "body")));
            case "call" -> {
                Syntax arguments = s.field("arguments");
                yield s.field("function").text().equals("super")
                        ? name(s, "super")
                        : call(
                                s,
                                field(s, "function"),
                                arguments.is("argument_list") ? each(arguments.children) : List.of(lower(arguments)));
            }
            case "attribute" -> member(field(s, "object"), s.field("attribute"));
            case "subscript" -> node(Kind.INDEX, s, field(s, "value"), field(s, "subscript"));
            case "keyword_argument" -> pair(s, s.field("name").text(), field(s, "value"));
            case "pair" -> node(Kind.PAIR, s, field(s, "key"), field(s, "value"));
            case "dictionary" -> object(s, NONE, each(s.children));
            case "list_splat", "dictionary_splat", "list_splat_pattern" -> node(Kind.SPREAD, s, lower(s.child(0)));
            case "dictionary_splat_pattern" ->
                node(Kind.SPREAD, s, lower(s.child(0))).named("**");
            case "assignment" ->
                s.field("type").present() && s.field("left").is("identifier")
                        ? variable(s, field(s, "left"), field(s, "right"), List.of(), field(s, "type"))
                        : assign(s, "=", field(s, "left"), field(s, "right"));
            case "named_expression" -> assign(s, "=", field(s, "name"), field(s, "value"));
            default -> control(s);
        };
    }

    private Node control(Syntax s) {
        return switch (s.type) {
            case "if_statement" -> branches(s, s.fields("alternative"));
            case "conditional_expression" -> node(Kind.IF, s, lower(s.child(1)), lower(s.child(0)), lower(s.child(2)));
            case "match_statement" ->
                cases(
                        s,
                        field(s, "subject"),
                        s.field("body").children,
                        one -> lower(one.child(0)),
                        one -> field(one, "consequence"));
            case "for_statement" ->
                block(
                        s,
                        List.of(
                                loop(s, field(s, "left"), field(s, "right"), NONE, field(s, "body")),
                                field(s, "alternative")));
            case "list_comprehension", "generator_expression", "set_comprehension", "dictionary_comprehension" -> {
                Syntax clause = s.first("for_in_clause");
                yield list(s, List.of(loop(s, field(clause, "left"), field(clause, "right"), NONE, field(s, "body"))));
            }
            case "try_statement" -> attempt(s);
            case "except_clause" -> {
                Syntax caught = s.children.size() > 1 ? s.child(0) : Syntax.NONE;
                yield node(
                        Kind.CATCH,
                        s,
                        lower(caught.is("as_pattern") ? caught.child(0) : caught),
                        field(caught, "alias"),
                        lower(s.last()));
            }
            case "with_statement" -> with(s);
            default -> common(s);
        };
    }

    private Node imports(Syntax s) {
        String from = s.field("module_name").text();
        if (s.first("wildcard_import").present()) {
            return imported(s, from, "*", "*");
        }
        return block(
                s,
                s.fields("name").stream()
                        .map(one -> {
                            String name = (one.is("aliased_import") ? one.field("name") : one).text();
                            String alias = one.field("alias").text();
                            String top = name.split("\\.", -1)[0];
                            return !from.isEmpty()
                                    ? imported(s, from, alias.isEmpty() ? name : alias, name)
                                    : alias.isEmpty() ? imported(s, top, top, "*") : imported(s, name, alias, "*");
                        })
                        .toList());
    }

    private Node function(Syntax s, Node body) {
        List<Node> parameters = s.field("parameters").except("keyword_separator", "positional_separator").stream()
                .map(one -> variable(
                        one,
                        one.type.endsWith("_parameter") ? lower(one.child(0)) : lower(one),
                        field(one, "value"),
                        List.of(),
                        field(one, "type")))
                .toList();
        return function(
                s,
                s.field("name").text().replace("__init__", "constructor"),
                parameters,
                body,
                List.of(literal(s, s.token())));
    }

    private Node branches(Syntax s, List<Syntax> rest) {
        Node otherwise = rest.isEmpty()
                ? NONE
                : rest.get(0).is("elif_clause")
                        ? branches(rest.get(0), rest.subList(1, rest.size()))
                        : lower(rest.get(0));
        return node(Kind.IF, s, field(s, "condition"), field(s, "consequence"), otherwise);
    }

    /** The else runs only where nothing was caught, as the end of the body does. */
    private Node attempt(Syntax s) {
        return attempt(
                s,
                block(s, List.of(field(s, "body"), lower(s.first("else_clause")))),
                each(s.all("except_clause")),
                lower(s.first("finally_clause")));
    }

    private Node with(Syntax s) {
        Node body = field(s, "body");
        List<Syntax> items = s.first("with_clause").children;
        for (int i = items.size() - 1; i >= 0; i--) {
            Syntax item = items.get(i).field("value");
            Node resource = lower(item.is("as_pattern") ? item.child(0) : item);
            body = resource.name().equals("suppress")
                    ? attempt(s, body, List.of(node(Kind.CATCH, s, list(s, resource.rest()), NONE, NONE)), NONE)
                    : node(Kind.WITH, s, resource, field(item, "alias"), body);
        }
        return body;
    }
}
