package dev.ackcheck.scan.syntax;

import java.util.ArrayList;
import java.util.List;

/** Kotlin, whose grammar names no fields. */
final class KotlinLowering extends Lowering {
    private static final String[] TYPES = {"user_type", "nullable_type", "function_type"};

    KotlinLowering(String path) {
        super(path);
    }

    @Override
    Node lower(Syntax s) {
        return switch (s.type) {
            case "package_header", "label", "function_type", "type_alias" -> NONE;
            case "import_header" -> imports(s);
            case "class_declaration", "object_declaration" ->
                type(s, s.first("type_identifier").text());
            case "object_literal" -> construct(s, type(s, ""), List.of());
            case "companion_object" -> lower(s.first("class_body"));
            case "enum_entry" ->
                variable(s, lower(s.first("simple_identifier")), construct(s, name(s, "this"), arguments(s)));
            case "function_declaration", "anonymous_function" -> method(s);
            case "lambda_literal" -> lambda(s);
            case "property_declaration" -> property(s);
            case "variable_declaration" -> lower(s.child(0));
            case "multi_variable_declaration" -> list(s, each(s.children));
            case "user_type" ->
                lower(s.all("type_identifier").stream().reduce((a, b) -> b).orElse(Syntax.NONE));
            case "annotation" -> annotation(s, lower(s.last()));
            case "constructor_invocation" -> call(s, lower(s.child(0)), arguments(s));
            case "call_expression" -> invocation(s);
            case "value_argument" ->
                s.tokens.contains("=") ? pair(s, s.child(0).text(), lower(s.child(1))) : lower(s.last());
            case "navigation_expression", "indexing_expression", "directly_assignable_expression" -> chain(s);
            case "callable_reference" ->
                s.children.size() > 1 ? member(lower(s.child(0)), s.last()) : lower(s.child(0));
            case "assignment" -> assign(s, s.token(), lower(s.child(0)), lower(s.child(1)));
            case "prefix_expression", "postfix_expression" -> prefixed(s);
            case "infix_expression" ->
                s.child(1).text().equals("to")
                        ? node(Kind.PAIR, s, lower(s.child(0)), lower(s.child(2)))
                        : binary(s, "..", lower(s.child(0)), lower(s.child(2)));
            case "additive_expression",
                    "multiplicative_expression",
                    "comparison_expression",
                    "equality_expression",
                    "conjunction_expression",
                    "disjunction_expression",
                    "elvis_expression",
                    "range_expression",
                    "check_expression" -> binary(s, s.token(), lower(s.child(0)), lower(s.child(1)));
            case "if_expression" -> node(Kind.IF, s, lower(s.child(0)), lower(s.child(1)), lower(s.child(2)));
            case "when_expression" ->
                cases(
                        s,
                        lower(s.first("when_subject").last()),
                        s.all("when_entry"),
                        one -> lower(one.first("when_condition")),
                        one -> lower(one.last()));
            case "for_statement" -> loop(s, lower(s.child(0)), lower(s.child(1)), NONE, lower(s.child(2)));
            case "while_statement" -> loop(s, NONE, NONE, lower(s.child(0)), lower(s.child(1)));
            case "do_while_statement" -> loop(s, NONE, NONE, lower(s.last()), lower(s.first("control_structure_body")));
            case "try_expression" ->
                attempt(s, lower(s.first("statements")), each(s.all("catch_block")), lower(s.first("finally_block")));
            case "catch_block" ->
                node(Kind.CATCH, s, lower(s.first(TYPES)), lower(s.child(0)), lower(s.first("statements")));
            case "jump_expression" -> jump(s, s.token().replace("@", ""), lower(s.last()));
            default -> common(s);
        };
    }

    private Node imports(Syntax s) {
        String whole = s.child(0).text();
        String alias = s.first("import_alias").child(0).text();
        return imported(
                s, whole, s.text().contains("*") ? "*" : alias.isEmpty() ? Words.after(whole, '.') : alias, "*");
    }

    /** The grammar lets a prefix take in all that follows it. */
    private Node prefixed(Syntax s) {
        Node operand = lower(s.last());
        return operand.is(Kind.BINARY) && !s.last().is("parenthesized_expression")
                ? operand.with(0, unary(s, operand.child(0)))
                : unary(s, operand);
    }

    private Node chain(Syntax s) {
        Node chain = lower(s.child(0));
        for (Syntax suffix : s.all("navigation_suffix", "indexing_suffix")) {
            chain = suffix.is("indexing_suffix")
                    ? node(Kind.INDEX, s, chain, lower(suffix.child(0)))
                    : Words.is(suffix.last().text(), "java|") ? chain : member(chain, suffix.last());
        }
        return chain;
    }

    private List<Node> arguments(Syntax s) {
        return each(s.first("value_arguments").children);
    }

    private Node invocation(Syntax s) {
        Node callee = lower(s.child(0));
        Syntax suffix = s.last();
        List<Node> trailing = suffix.all("annotated_lambda").stream()
                .map(one -> lower(one.last()).named(Node.BLOCK))
                .toList();
        Node block = trailing.isEmpty() ? NONE : trailing.get(0).child(1).child(0);
        if (callee.text().equals("runCatching")) {
            return attempt(s, block, List.of(node(Kind.CATCH, s, NONE, name(s, "it"), NONE)), NONE);
        }
        if (callee.is(Kind.MEMBER) && callee.child(0).is(Kind.TRY)) {
            return result(s, callee.child(0), callee.text(), block);
        }
        return s.child(0).is("call_expression")
                        && !suffix.first("value_arguments").present()
                ? callee.plus(trailing)
                : call(s, callee, both(arguments(suffix), trailing));
    }

    /** What is called on a {@code runCatching} makes up the rest of its try. */
    private Node result(Syntax s, Node attempt, String method, Node block) {
        Node caught = attempt.child(1).child(0);
        if (Words.is(method, "onSuccess|map.*")) {
            return attempt.with(0, block(s, List.of(attempt.child(0), block)));
        }
        Node more = method.equals("getOrThrow") ? jump(s, "throw", NONE) : block;
        return caught.present()
                ? attempt.with(1, list(s, List.of(caught.with(2, block(s, List.of(caught.child(2), more))))))
                : attempt;
    }

    private List<Node> marks(Syntax s) {
        return s.first("modifiers").children.stream()
                .map(one -> one.is("annotation") ? lower(one) : literal(one, one.text()))
                .toList();
    }

    private Node property(Syntax s) {
        Syntax declared = s.first("variable_declaration", "multi_variable_declaration");
        Node value = s.tokens.contains("=") ? lower(s.child(s.children.indexOf(declared) + 1)) : NONE;
        Node delegate = lower(s.first("property_delegate"));
        return variable(
                s,
                lower(declared),
                delegate.name().equals("lazy") ? call(s, delegate.child(1), List.of()) : value,
                marks(s),
                lower(declared.first(TYPES)));
    }

    private Node method(Syntax s) {
        List<Node> parameters = new ArrayList<>();
        List<Node> marks = List.of();
        for (Syntax one : s.first("function_value_parameters").children) {
            if (one.is("parameter")) {
                parameters.add(variable(one, lower(one.child(0)), NONE, marks, lower(one.child(1))));
                marks = List.of();
            } else if (one.is("parameter_modifiers")) {
                marks = each(one.all("annotation"));
            } else if (!parameters.isEmpty()) {
                parameters.add(parameters.remove(parameters.size() - 1).with(1, lower(one)));
            }
        }
        Syntax body = s.first("function_body");
        Syntax name = s.first("simple_identifier");
        Node work = body.tokens.contains("=") ? returning(body, lower(body)) : node(Kind.BLOCK, s, lower(body));
        return function(name.present() ? name : s, name.text(), parameters, body.present() ? work : NONE, marks(s))
                .plus(List.of(lower(s.first(TYPES))));
    }

    private Node lambda(Syntax s) {
        List<Node> names = each(s.first("lambda_parameters").children);
        return function(
                s,
                "",
                (names.isEmpty() ? List.of(name(s, "it")) : names)
                        .stream().map(name -> variable(s, name, NONE)).toList(),
                returning(s, lower(s.first("statements"))),
                List.of());
    }

    private Node type(Syntax s, String name) {
        List<Node> written = each(s.all("delegation_specifier"));
        Syntax body = s.first("class_body", "enum_class_body");
        List<Node> parameters = s.first("primary_constructor").all("class_parameter").stream()
                .map(one -> variable(
                        one,
                        lower(one.first("simple_identifier")),
                        one.tokens.contains("=") ? lower(one.last()) : NONE,
                        marks(one),
                        lower(one.first(TYPES))))
                .toList();
        List<Node> start = both(
                written.stream()
                        .filter(base -> base.is(Kind.CALL))
                        .map(base -> base.with(0, name(s, "super")))
                        .toList(),
                each(body.all("anonymous_initializer")));
        return type(
                s,
                name,
                written.stream()
                        .map(base -> base.is(Kind.CALL) ? base.child(0) : base)
                        .toList(),
                both(each(body.except("anonymous_initializer")), List.of(primary(s, parameters, start))),
                both(marks(s), List.of(literal(s, s.token()))));
    }
}
