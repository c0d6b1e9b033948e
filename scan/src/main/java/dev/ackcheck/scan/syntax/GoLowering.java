package dev.ackcheck.scan.syntax;

import java.util.List;
import java.util.stream.IntStream;

final class GoLowering extends Lowering {
    GoLowering(String path) {
        super(path);
    }

    @Override
    Node lower(Syntax s) {
        return switch (s.type) {
            case "package_clause",
                    "function_type",
                    "slice_type",
                    "map_type",
                    "channel_type",
                    "array_type",
                    "interface_type",
                    "struct_type" -> NONE;
            case "import_spec" -> imports(s);
            case "const_spec", "var_spec" -> block(s, declared(s, field(s, "value")));
            case "short_var_declaration", "receive_statement" ->
                s.field("left").present() ? variable(s, field(s, "left"), field(s, "right")) : field(s, "right");
            case "type_spec" -> type(s);
            case "function_declaration", "func_literal", "method_elem" -> function(s);
            case "method_declaration" ->
                function(s).with(3, declared(s.field("receiver").child(0), NONE).get(0));
            case "call_expression" -> call(s, field(s, "function"), each(s.field("arguments").children));
            case "variadic_argument" -> node(Kind.SPREAD, s, lower(s.child(0)));
            case "selector_expression", "qualified_type" -> member(lower(s.child(0)), s.last());
            case "index_expression" -> node(Kind.INDEX, s, field(s, "operand"), field(s, "index"));
            case "type_assertion_expression", "type_conversion_expression", "slice_expression" -> field(s, "operand");
            case "composite_literal" -> {
                Node type = field(s, "type");
                yield field(s, "body").with(0, type.present() ? construct(s, type, List.of()) : NONE);
            }
            case "literal_value" -> object(s, NONE, each(s.children));
            case "keyed_element" ->
                s.child(0).child(0).is("identifier")
                        ? pair(s, s.child(0).text(), lower(s.child(1)))
                        : node(Kind.PAIR, s, lower(s.child(0)), lower(s.child(1)));
            case "go_statement" -> node(Kind.SPAWN, s, lower(s.child(0)));
            case "defer_statement" -> node(Kind.DEFER, s, lower(s.child(0)));
            case "send_statement" -> call(s, member(s, field(s, "channel"), "offer"), List.of(field(s, "value")));
            case "if_statement" -> block(s, List.of(field(s, "initializer"), common(s)));
            case "for_statement" -> loop(s);
            case "select_statement" ->
                cases(s, name(s, "select"), s.children, one -> field(one, "communication"), this::caseBody);
            case "expression_switch_statement", "type_switch_statement" ->
                block(
                        s,
                        List.of(
                                field(s, "initializer"),
                                s.field("alias").present() ? variable(s, field(s, "alias"), field(s, "value")) : NONE,
                                cases(
                                        s,
                                        field(s, "alias", "value"),
                                        s.all("expression_case", "type_case", "default_case"),
                                        one -> field(one, "value", "type"),
                                        this::caseBody)));
            default -> common(s);
        };
    }

    private Node caseBody(Syntax one) {
        return lower(one.first("statement_list"));
    }

    /** By custom, a package is named as its folder is, less a version and a "go". */
    private Node imports(Syntax s) {
        String module = field(s, "path").text();
        String usual = Words.after(module.replaceFirst("[/.]v\\d+$", ""), '/').replaceAll("^go-|[-.]go$|-", "");
        return imported(s, module, s.field("name").present() ? s.field("name").text() : usual, "*");
    }

    private List<Node> declared(Syntax s, Node value) {
        List<Syntax> names = s.fields("name").isEmpty() ? List.of(Syntax.NONE) : s.fields("name");
        List<Node> tag =
                s.field("tag").present() ? List.of(call(s, name(s, "tag"), List.of(field(s, "tag")))) : List.of();
        return IntStream.range(0, names.size())
                .mapToObj(i -> {
                    Node name = name(s, names.get(i).text());
                    return variable(
                            s,
                            s.type.startsWith("variadic") ? node(Kind.SPREAD, s, name) : name,
                            names.size() > 1 && value.is(Kind.LIST) ? value.child(i) : value,
                            tag,
                            field(s, "type"));
                })
                .toList();
    }

    private Node function(Syntax s) {
        return function(
                s,
                s.field("name").text(),
                s.field("parameters").children.stream()
                        .flatMap(one -> declared(one, NONE).stream())
                        .toList(),
                s.field("body").present() ? node(Kind.BLOCK, s, field(s, "body")) : NONE,
                List.of());
    }

    private Node type(Syntax s) {
        Syntax shape = s.field("type");
        List<Syntax> fields = shape.first("field_declaration_list").children;
        return type(
                s,
                s.field("name").text(),
                fields.stream()
                        .filter(one -> !one.field("name").present())
                        .map(one -> field(one, "type"))
                        .toList(),
                both(
                        fields.stream()
                                .flatMap(one -> declared(one, NONE).stream())
                                .toList(),
                        each(shape.all("method_elem"))),
                List.of(literal(s, shape.token())));
    }

    /** Of a range's two variables, the second is the element. */
    private Node loop(Syntax s) {
        Syntax header = s.children.size() > 1 ? s.child(0) : Syntax.NONE;
        Node body = field(s, "body");
        if (header.is("range_clause")) {
            return loop(s, lower(header.field("left").last()), field(header, "right"), NONE, body);
        }
        return header.is("for_clause") ? counted(s, header, body) : loop(s, NONE, NONE, lower(header), body);
    }
}
