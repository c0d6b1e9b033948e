package dev.ackcheck.scan.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** JavaScript and TypeScript. What a module exports as a whole is its variable {@code default}. */
final class ScriptLowering extends Lowering {
    ScriptLowering(String path) {
        super(path);
    }

    @Override
    Node lower(Syntax s) {
        return switch (s.type) {
            case "import_statement" -> imports(s);
            case "export_statement" -> exports(s);
            case "variable_declarator" -> declarator(s);
            case "assignment_expression" -> assignment(s);
            case "call_expression" ->
                call(
                        s,
                        field(s, "function"),
                        s.field("arguments").is("template_string")
                                ? List.of(field(s, "arguments"))
                                : each(s.field("arguments").children));
            case "new_expression" -> construct(s, field(s, "constructor"), each(s.field("arguments").children));
            case "member_expression" -> member(field(s, "object"), s.field("property"));
            case "nested_type_identifier" -> member(lower(s.child(0)), s.last());
            case "subscript_expression" -> node(Kind.INDEX, s, field(s, "object"), field(s, "index"));
            case "object", "object_pattern" ->
                object(s, NONE, s.children.stream().map(this::entry).toList());
            case "spread_element", "rest_pattern" -> node(Kind.SPREAD, s, lower(s.child(0)));
            case "assignment_pattern" -> variable(s, field(s, "left"), field(s, "right"));
            case "shorthand_property_identifier_pattern" -> name(s, s.text());
            case "function_declaration",
                    "generator_function_declaration",
                    "function_expression",
                    "arrow_function",
                    "generator_function" -> function(s, List.of());
            case "class_declaration", "abstract_class_declaration", "class" -> type(s, List.of());
            case "interface_declaration" ->
                type(s, s.field("name").text(), List.of(), List.of(), List.of(literal(s, "interface")));
            case "enum_declaration" ->
                variable(
                        s,
                        field(s, "name"),
                        object(
                                s,
                                NONE,
                                s.field("body").all("enum_assignment").stream()
                                        .map(one -> pair(one, one.field("name").text(), field(one, "value")))
                                        .toList()));
            case "for_in_statement" -> loop(s, field(s, "left"), field(s, "right"), NONE, field(s, "body"));
            case "try_statement" -> attempt(s, field(s, "body"), each(s.fields("handler")), field(s, "finalizer"));
            case "catch_clause" -> node(Kind.CATCH, s, NONE, field(s, "parameter"), field(s, "body"));
            case "switch_statement" ->
                cases(
                        s,
                        field(s, "value"),
                        s.field("body").children,
                        one -> field(one, "value"),
                        one -> block(one, each(one.fields("body"))));
            case "decorator" -> annotation(s, lower(s.child(0)));
            case "union_type" -> lower(s.child(0));
            case "type_alias_declaration",
                    "ambient_declaration",
                    "object_type",
                    "function_type",
                    "array_type",
                    "literal_type" -> NONE;
            default -> common(s);
        };
    }

    private Node imports(Syntax s) {
        String module = field(s, "source").text();
        List<Node> names = new ArrayList<>();
        for (Syntax part : s.first("import_clause").children) {
            if (part.is("named_imports")) {
                part.children.forEach(one -> names.add(renamed(one, module)));
            } else {
                boolean whole = part.is("namespace_import");
                names.add(imported(s, module, (whole ? part.child(0) : part).text(), whole ? "*" : "default"));
            }
        }
        return block(s, names);
    }

    private Node renamed(Syntax specifier, String module) {
        return imported(
                specifier,
                module,
                specifier.field("alias", "name").text(),
                specifier.field("name").text());
    }

    private Node exports(Syntax s) {
        Syntax declared = s.field("declaration", "value");
        if (declared.present()) {
            Node lowered = declared.type.contains("class") ? type(declared, each(s.all("decorator"))) : lower(declared);
            if (!s.tokens.contains("default")) {
                return lowered;
            }
            boolean named = s.field("declaration").present();
            Node whole = variable(s, name(s, "default"), named ? name(s, lowered.name()) : lowered);
            return named ? block(s, List.of(lowered, whole)) : whole;
        }
        Node module = field(s, "source");
        if (!s.first("export_clause").present()) {
            String local = s.first("namespace_export").child(0).text();
            return module.present() ? imported(s, module.text(), local.isEmpty() ? "*" : local, "*") : NONE;
        }
        return block(
                s,
                s.first("export_clause").children.stream()
                        .map(one -> module.present()
                                ? renamed(one, module.text())
                                : one.field("alias").present()
                                        ? variable(
                                                one,
                                                name(one, one.field("alias").text()),
                                                field(one, "name"))
                                        : NONE)
                        .toList());
    }

    /** A require becomes an import, so that the module is read only if it is used. */
    private Node declarator(Syntax s) {
        Node pattern = field(s, "name");
        Node value = field(s, "value");
        if (!(value.is(Kind.CALL)
                && value.child(0).text().equals("require")
                && value.child(1).is(Kind.LITERAL))) {
            Node named = value.is(Kind.FUNCTION) && pattern.is(Kind.NAME) ? value.named(pattern.text()) : value;
            return variable(s, pattern, named, List.of(), field(s, "type"));
        }
        String module = value.child(1).text();
        return pattern.is(Kind.NAME)
                ? imported(s, module, pattern.text(), "*")
                : block(
                        s,
                        pattern.rest().stream()
                                .map(one -> imported(
                                        s,
                                        module,
                                        one.child(1).name(),
                                        one.child(0).text()))
                                .toList());
    }

    private Node assignment(Syntax s) {
        Node target = field(s, "left");
        Node value = field(s, "right");
        if (target.spelled().equals("module.exports")) {
            return variable(s, name(s, "default"), value);
        }
        return Words.is(target.spelled(), "(module\\.)?exports\\.\\w+")
                ? variable(s, name(s, target.text()), value.is(Kind.FUNCTION) ? value.named(target.text()) : value)
                : assign(s, "=", target, value);
    }

    private Node entry(Syntax s) {
        return switch (s.type) {
            case "pair", "pair_pattern" ->
                s.field("key").is("property_identifier")
                        ? pair(s, s.field("key").text(), field(s, "value"))
                        : node(Kind.PAIR, s, field(s, "key"), field(s, "value"));
            case "method_definition" -> pair(s, s.field("name").text(), function(s, List.of()));
            case "object_assignment_pattern" ->
                pair(s, s.field("left").text(), variable(s, field(s, "left"), field(s, "right")));
            case "spread_element", "rest_pattern" -> lower(s);
            default -> pair(s, s.text(), name(s, s.text()));
        };
    }

    private Node function(Syntax s, List<Node> decorators) {
        Syntax body = s.field("body");
        List<Syntax> parameters =
                s.field("parameter").present() ? s.fields("parameter") : s.field("parameters").children;
        return function(
                s.field("name").present() ? s.field("name") : s,
                s.field("name").text(),
                parameters.stream().map(this::parameter).toList(),
                body.is("statement_block") ? node(Kind.BLOCK, body, lower(body)) : returning(body, lower(body)),
                both(decorators, marks(s)));
    }

    private Node parameter(Syntax s) {
        if (!s.is("required_parameter", "optional_parameter")) {
            return s.is("assignment_pattern") ? lower(s) : variable(s, lower(s), NONE);
        }
        boolean kept = s.first("accessibility_modifier").present() || s.tokens.contains("readonly");
        return variable(
                s,
                field(s, "pattern"),
                field(s, "value"),
                both(marks(s), kept ? List.of(literal(s, "field")) : List.of()),
                field(s, "type"));
    }

    private List<Node> marks(Syntax s) {
        return both(
                each(s.all("decorator")),
                s.tokens.stream().map(token -> literal(s, token)).toList());
    }

    private Node type(Syntax s, List<Node> outerDecorators) {
        List<Node> members = new ArrayList<>();
        List<Node> decorators = new ArrayList<>();
        for (Syntax member : s.field("body").children) {
            if (member.is("decorator")) {
                decorators.add(lower(member));
            } else if (member.is("method_definition", "abstract_method_signature")) {
                members.add(function(member, List.copyOf(decorators)));
                decorators.clear();
            } else if (member.type.endsWith("field_definition")) {
                Node name = name(member, member.field("name", "property").text());
                members.add(variable(member, name, field(member, "value"), marks(member), field(member, "type")));
            }
        }
        List<Node> bases = s.first("class_heritage").children.stream()
                .flatMap(clause -> clause.type.endsWith("_clause") ? clause.children.stream() : Stream.of(clause))
                .map(this::lower)
                .filter(Node::present)
                .toList();
        return type(s, s.field("name").text(), bases, members, both(outerDecorators, marks(s)));
    }
}
