package dev.ackcheck.scan.syntax;

import java.util.ArrayList;
import java.util.List;

final class CSharpLowering extends Lowering {
    CSharpLowering(String path) {
        super(path);
    }

    @Override
    Node lower(Syntax s) {
        return switch (s.type) {
            case "using_directive",
                    "file_scoped_namespace_declaration",
                    "predefined_type",
                    "implicit_type",
                    "array_type" -> NONE;
            case "namespace_declaration" -> field(s, "body");
            case "class_declaration", "interface_declaration", "record_declaration", "struct_declaration" -> type(s);
            case "enum_declaration" -> NONE;
            case "method_declaration", "local_function_statement" ->
                function(s, s.field("name").text());
            case "constructor_declaration" -> function(s, "constructor");
            case "lambda_expression", "anonymous_method_expression" -> function(s, "");
            case "constructor_initializer" ->
                call(s, name(s, s.tokens.contains("base") ? "super" : "this"), arguments(s));
            case "variable_declaration" ->
                block(
                        s,
                        s.all("variable_declarator").stream()
                                .map(one -> declarator(s, one))
                                .toList());
            case "field_declaration" -> lower(s.first("variable_declaration"));
            case "property_declaration" -> variable(s, field(s, "name"), field(s, "value"), marks(s), field(s, "type"));
            case "parameter" ->
                variable(
                        s,
                        field(s, "name"),
                        s.tokens.contains("=") ? lower(s.last()) : NONE,
                        marks(s),
                        field(s, "type"));
            case "implicit_parameter" -> variable(s, name(s, s.text()), NONE);
            case "attribute" -> call(s, field(s, "name"), each(s.first("attribute_argument_list").children));
            case "argument", "attribute_argument" ->
                s.field("name").present() ? pair(s, s.field("name").text(), lower(s.last())) : entry(s.last());
            case "declaration_expression" -> field(s, "name");
            case "invocation_expression" -> call(s, field(s, "function"), arguments(s));
            case "member_access_expression", "qualified_name" -> {
                Node owner = s.children.size() > 1
                        ? lower(s.child(0))
                        : name(s, s.token().replace("base", "super"));
                yield member(s.last(), owner, lower(s.last()).text());
            }
            case "conditional_access_expression" ->
                member(s.last(), lower(s.child(0)), lower(s.last()).text());
            case "element_access_expression" -> node(Kind.INDEX, s, lower(s.child(0)), lower(s.last()));
            case "element_binding_expression" -> list(s, each(s.children));
            case "object_creation_expression" -> creation(s, field(s, "type"));
            case "implicit_object_creation_expression" -> creation(s, name(s, "object"));
            case "anonymous_object_creation_expression" -> list(s, each(s.children));
            case "verbatim_string_literal" -> literal(s, s.text().replaceAll("^@\"|\"$", ""));
            case "assignment_expression" -> assignment(s);
            case "is_pattern_expression" ->
                binary(s, s.last().text().startsWith("not") ? "!=" : "==", lower(s.child(0)), lower(s.last()));
            default -> statement(s);
        };
    }

    private Node statement(Syntax s) {
        return switch (s.type) {
            case "foreach_statement" -> loop(s, field(s, "left"), field(s, "right"), NONE, field(s, "body"));
            case "try_statement" ->
                attempt(s, field(s, "body"), each(s.all("catch_clause")), lower(s.first("finally_clause")));
            case "catch_clause" -> {
                Syntax caught = s.first("catch_declaration");
                Node types = list(s, List.of(field(caught, "type"), lower(s.first("catch_filter_clause"))));
                yield node(Kind.CATCH, s, types, field(caught, "name"), field(s, "body"));
            }
            case "switch_statement" ->
                cases(
                        s,
                        field(s, "value"),
                        s.field("body").children,
                        one -> one.tokens.contains("default") ? NONE : lower(one.child(0)),
                        one -> block(
                                one,
                                each(one.children.stream()
                                        .filter(part -> Words.has(part.type, "statement|block"))
                                        .toList())));
            default -> common(s);
        };
    }

    private List<Node> arguments(Syntax s) {
        return each(s.first("argument_list").children);
    }

    private List<Node> marks(Syntax s) {
        return both(
                s.all("attribute_list").stream()
                        .flatMap(list -> each(list.all("attribute")).stream())
                        .toList(),
                s.all("modifier").stream().map(one -> literal(one, one.text())).toList());
    }

    private Node declarator(Syntax declaration, Syntax s) {
        Syntax value = s.tokens.contains("=") ? s.last() : Syntax.NONE;
        Node type = field(declaration, "type");
        return variable(
                s,
                lower(s.child(0)),
                value.is("implicit_object_creation_expression") ? creation(value, type) : lower(value),
                List.of(),
                type);
    }

    /** Adding a handler to an event is the call that other languages have for it. */
    private Node assignment(Syntax s) {
        Node target = field(s, "left");
        Node value = field(s, "right");
        return s.token().equals("+=")
                        && target.is(Kind.MEMBER)
                        && (value.is(Kind.FUNCTION) || Words.has(target.text(), "Received"))
                ? call(s, target, List.of(value))
                : assign(s, s.token(), target, value);
    }

    private Node creation(Syntax s, Node type) {
        Node made = construct(s, type, arguments(s));
        Syntax initializer = s.first("initializer_expression");
        return initializer.present()
                ? object(s, made, initializer.children.stream().map(this::entry).toList())
                : made;
    }

    private Node entry(Syntax s) {
        if (s.is("initializer_expression") && s.children.size() == 2) {
            return node(Kind.PAIR, s, lower(s.child(0)), lower(s.child(1)));
        }
        if (!s.is("assignment_expression")) {
            return lower(s);
        }
        Node key = field(s, "left");
        return key.is(Kind.LIST)
                ? node(Kind.PAIR, s, key.child(0), field(s, "right"))
                : pair(s, key.text(), field(s, "right"));
    }

    private Node function(Syntax s, String name) {
        Syntax body = s.field("body").present() ? s.field("body") : s.first("block");
        Syntax parameters = s.field("parameters");
        Node work = body.is("block") ? node(Kind.BLOCK, s, lower(body)) : returning(body, lower(body));
        return function(
                s.field("name").present() ? s.field("name") : s,
                name,
                each(parameters.is("implicit_parameter") ? List.of(parameters) : parameters.all("parameter")),
                block(s, both(each(s.all("constructor_initializer")), List.of(work))),
                marks(s));
    }

    private Node type(Syntax s) {
        Syntax bases = s.first("base_list");
        List<Node> members = new ArrayList<>(each(s.field("body").children));
        if (s.first("parameter_list").present()) {
            members.add(primary(
                    s, each(s.first("parameter_list").children), List.of(call(s, name(s, "super"), arguments(bases)))));
        }
        return type(
                s,
                s.field("name").text(),
                each(bases.except("argument_list")),
                members,
                both(marks(s), List.of(literal(s, s.token()))));
    }
}
