package dev.ackcheck.scan.syntax;

import java.util.ArrayList;
import java.util.List;

final class JavaLowering extends Lowering {
    JavaLowering(String path) {
        super(path);
    }

    @Override
    Node lower(Syntax s) {
        return switch (s.type) {
            case "package_declaration" -> NONE;
            case "import_declaration" -> {
                String whole = s.child(0).text();
                yield imported(s, whole, s.first("asterisk").present() ? "*" : Words.after(whole, '.'), "*");
            }
            case "class_declaration", "interface_declaration", "enum_declaration", "record_declaration" -> type(s);
            case "method_declaration" -> method(s, s.field("name").text()).plus(List.of(field(s, "type")));
            case "constructor_declaration" -> method(s, "constructor");
            case "explicit_constructor_invocation" -> call(s, field(s, "constructor"), arguments(s));
            case "field_declaration", "constant_declaration", "local_variable_declaration" ->
                block(
                        s,
                        s.fields("declarator").stream()
                                .map(one -> declared(s, one))
                                .toList());
            case "formal_parameter", "resource" -> s.field("name").present() ? declared(s, s) : lower(s.child(0));
            case "spread_parameter" -> declared(s, s.last());
            case "enum_constant" ->
                variable(
                        s,
                        field(s, "name"),
                        construct(s, name(s, "this"), arguments(s)),
                        List.of(literal(s, "static")),
                        NONE);
            case "method_invocation" ->
                call(
                        s,
                        s.field("object").present() ? member(field(s, "object"), s.field("name")) : field(s, "name"),
                        arguments(s));
            case "object_creation_expression" ->
                construct(
                        s,
                        s.first("class_body").present()
                                ? type(
                                        s,
                                        "",
                                        List.of(field(s, "type")),
                                        each(s.first("class_body").children),
                                        List.of())
                                : field(s, "type"),
                        arguments(s));
            case "field_access", "scoped_type_identifier", "scoped_identifier" -> member(lower(s.child(0)), s.last());
            case "method_reference" -> s.children.size() > 1 ? member(lower(s.child(0)), s.last()) : lower(s.child(0));
            case "array_access" -> node(Kind.INDEX, s, field(s, "array"), field(s, "index"));
            case "array_creation_expression" -> field(s, "value");
            case "element_value_array_initializer" -> list(s, each(s.children));
            case "element_value_pair" -> pair(s, s.field("key").text(), field(s, "value"));
            case "annotation", "marker_annotation" -> call(s, field(s, "name"), arguments(s));
            case "lambda_expression" -> lambda(s);
            case "instanceof_expression" ->
                block(
                        s,
                        List.of(
                                s.field("name").present() ? variable(s, field(s, "name"), field(s, "left")) : NONE,
                                binary(
                                        s,
                                        "instanceof",
                                        s.field("name").present() ? field(s, "name") : field(s, "left"),
                                        field(s, "right"))));
            default -> statement(s);
        };
    }

    private Node statement(Syntax s) {
        return switch (s.type) {
            case "enhanced_for_statement" -> loop(s, field(s, "name"), field(s, "value"), NONE, field(s, "body"));
            case "try_statement", "try_with_resources_statement" ->
                attempt(
                        s,
                        block(s, List.of(field(s, "resources"), field(s, "body"))),
                        each(s.all("catch_clause")),
                        lower(s.first("finally_clause")));
            case "catch_clause" ->
                node(Kind.CATCH, s, lower(s.child(0).first("catch_type")), field(s.child(0), "name"), field(s, "body"));
            case "switch_expression" ->
                cases(
                        s,
                        field(s, "condition"),
                        s.field("body").children,
                        one -> lower(one.child(0)),
                        one -> block(one, each(one.except("switch_label"))));
            default -> common(s);
        };
    }

    private List<Node> arguments(Syntax s) {
        return each(s.field("arguments").children);
    }

    private List<Node> marks(Syntax s) {
        Syntax modifiers = s.first("modifiers");
        return both(
                each(modifiers.children),
                modifiers.tokens.stream().map(token -> literal(s, token)).toList());
    }

    private Node declared(Syntax declaration, Syntax one) {
        return variable(one, field(one, "name"), field(one, "value"), marks(declaration), field(declaration, "type"));
    }

    private Node method(Syntax s, String name) {
        Node body = s.field("body").present() ? node(Kind.BLOCK, s, field(s, "body")) : NONE;
        return function(s.field("name"), name, each(s.field("parameters").children), body, marks(s));
    }

    private Node lambda(Syntax s) {
        Syntax parameters = s.field("parameters");
        Syntax body = s.field("body");
        return function(
                s,
                "",
                (parameters.is("identifier") ? List.of(parameters) : parameters.children)
                        .stream()
                                .map(one -> one.is("identifier") ? variable(one, lower(one), NONE) : lower(one))
                                .toList(),
                body.is("block") ? node(Kind.BLOCK, body, lower(body)) : returning(body, lower(body)),
                List.of());
    }

    private Node type(Syntax s) {
        List<Node> bases = s.all("superclass", "super_interfaces", "extends_interfaces").stream()
                .flatMap(clause -> lower(clause).statements().stream())
                .toList();
        List<Node> members = new ArrayList<>(each(s.field("body").children));
        if (s.is("record_declaration")) {
            members.add(primary(s, each(s.field("parameters").children), List.of()));
        }
        return type(s, s.field("name").text(), bases, members, both(marks(s), List.of(literal(s, s.token()))));
    }
}
