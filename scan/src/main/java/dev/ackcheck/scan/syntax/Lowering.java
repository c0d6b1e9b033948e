package dev.ackcheck.scan.syntax;

import dev.ackcheck.reports.Location;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** From one grammar's tree to the common one. This class has the forms that the grammars share. */
abstract class Lowering {
    static final Node NONE = Node.NONE;

    private final String path;

    Lowering(String path) {
        this.path = path;
    }

    abstract Node lower(Syntax s);

    final Node common(Syntax s) {
        return switch (s.type) {
            case "", "null", "nil", "none", "null_literal", "undefined", "type_arguments", "type_parameters" -> NONE;
            case "identifier",
                    "simple_identifier",
                    "type_identifier",
                    "property_identifier",
                    "field_identifier",
                    "package_identifier",
                    "constant" -> name(s, s.text());
            case "this", "self", "this_expression" -> name(s, "this");
            case "super", "super_expression", "base" -> name(s, "super");
            case "true", "false", "boolean_literal" -> literal(s, s.text().toLowerCase(Locale.ROOT));
            case "number",
                    "integer",
                    "float",
                    "int_literal",
                    "float_literal",
                    "integer_literal",
                    "real_literal",
                    "decimal_integer_literal",
                    "decimal_floating_point_literal" ->
                literal(s, s.text().replace("_", "").replaceFirst("[lLfFdDmMn]$", ""));
            case "string",
                    "template_string",
                    "string_literal",
                    "interpreted_string_literal",
                    "raw_string_literal",
                    "interpolated_string_expression",
                    "concatenated_string",
                    "heredoc_body" -> string(s);
            case "if_statement", "ternary_expression", "conditional_expression" ->
                node(Kind.IF, s, field(s, "condition"), field(s, "consequence"), field(s, "alternative"));
            case "while_statement", "do_statement" -> loop(s, NONE, NONE, field(s, "condition"), field(s, "body"));
            case "for_statement" -> counted(s, s, field(s, "body"));
            case "return_statement" -> jump(s, "return", lower(s.child(0)));
            case "throw_statement", "throw_expression", "raise_statement" -> jump(s, "throw", lower(s.child(0)));
            case "continue_statement" -> jump(s, "continue", NONE);
            case "break_statement" -> jump(s, "break", NONE);
            default -> operation(s);
        };
    }

    private Node operation(Syntax s) {
        return switch (s.type) {
            case "await_expression", "await" -> node(Kind.AWAIT, s, lower(s.child(0)));
            case "binary_expression", "binary", "binary_operator", "boolean_operator", "comparison_operator" ->
                binary(s, String.join(" ", s.tokens), lower(s.child(0)), lower(s.child(1)));
            case "unary_expression",
                    "unary",
                    "unary_operator",
                    "not_operator",
                    "prefix_unary_expression",
                    "postfix_unary_expression",
                    "update_expression",
                    "inc_statement",
                    "dec_statement" -> unary(s, lower(s.child(0)));
            case "assignment_expression",
                    "augmented_assignment_expression",
                    "augmented_assignment",
                    "assignment",
                    "operator_assignment",
                    "assignment_statement" -> assign(s, s.token(), field(s, "left"), field(s, "right"));
            case "array",
                    "list",
                    "tuple",
                    "set",
                    "array_pattern",
                    "pattern_list",
                    "tuple_pattern",
                    "array_initializer",
                    "collection_literal" -> list(s, each(s.children));
            case "expression_list" -> s.children.size() == 1 ? lower(s.child(0)) : list(s, each(s.children));
            case "cast_expression" -> field(s, "value");
            case "as_expression", "satisfies_expression", "generic_type", "generic_name" -> lower(s.child(0));
            default -> block(s, each(s.children));
        };
    }

    private Node string(Syntax s) {
        List<Node> parts = s.children.stream()
                .filter(part -> !Words.has(part.type, "_(start|end|quote)$"))
                .map(part -> part.is("interpolated_identifier")
                        ? name(part, part.text())
                        : part.children.isEmpty() || part.is("string_content")
                                ? literal(
                                        part,
                                        part.text()
                                                .replaceFirst("^\\\\[nt]$", " ")
                                                .replace("\\$", "$"))
                                : part.is("string")
                                        ? string(part)
                                        : lower(part.except("interpolation_brace").stream()
                                                .findFirst()
                                                .orElse(Syntax.NONE)))
                .toList();
        return parts.stream().allMatch(part -> part.is(Kind.LITERAL))
                ? literal(s, parts.stream().map(Node::text).collect(Collectors.joining()))
                : node(Kind.TEMPLATE, "", s, parts);
    }

    final Node unary(Syntax s, Node operand) {
        return switch (s.token()) {
            case "!", "not" -> s.type.startsWith("postfix") ? operand : node(Kind.NOT, s, operand);
            case "-" -> binary(s, "-", literal(s, "0"), operand);
            case "++", "--" -> assign(s, s.token().charAt(0) + "=", operand, literal(s, "1"));
            case "<-" -> node(Kind.INDEX, s, operand, NONE);
            default -> operand;
        };
    }

    /** A loop with a start, a condition and a step, which are fields of the header. */
    final Node counted(Syntax s, Syntax header, Node body) {
        Node step = field(header, "update", "increment");
        return block(
                s,
                List.of(
                        field(header, "initializer", "init"),
                        loop(s, NONE, NONE, field(header, "condition"), block(s, List.of(step, body)))));
    }

    /** A switch, as a chain of ifs. A case with no label is the default. */
    final Node cases(
            Syntax s, Node subject, List<Syntax> cases, Function<Syntax, Node> label, Function<Syntax, Node> body) {
        Node chain = NONE;
        Node held = name(s, "switch " + subject.spelled());
        for (int i = cases.size() - 1; i >= 0; i--) {
            Syntax one = cases.get(i);
            Node test = label.apply(one);
            Node work = block(
                    one,
                    body.apply(one).statements().stream()
                            .filter(statement -> !(statement.is(Kind.JUMP)
                                    && statement.text().equals("break")))
                            .toList());
            chain = !test.present() && i == cases.size() - 1
                    ? work
                    : node(Kind.IF, one, binary(one, "case", held, test), work, chain);
        }
        return block(s, List.of(variable(s, held, subject), chain));
    }

    final Node attempt(Syntax s, Node body, List<Node> catches, Node last) {
        return node(Kind.TRY, s, body, list(s, catches), last);
    }

    final Node imported(Syntax s, String module, String local, String there) {
        return node(Kind.IMPORT, module, s, List.of(pair(s, local, literal(s, there))));
    }

    final Node field(Syntax s, String... roles) {
        return lower(s.field(roles));
    }

    final List<Node> each(List<Syntax> all) {
        return all.stream().map(this::lower).toList();
    }

    final Node node(Kind kind, String text, Syntax at, List<Node> children) {
        return new Node(kind, text, children, new Location(path, at.line));
    }

    final Node node(Kind kind, Syntax at, Node... children) {
        return node(kind, "", at, List.of(children));
    }

    final Node name(Syntax at, String name) {
        return node(Kind.NAME, name, at, List.of());
    }

    final Node literal(Syntax at, String text) {
        return node(Kind.LITERAL, text, at, List.of());
    }

    final Node list(Syntax at, List<Node> items) {
        return node(Kind.LIST, "", at, items);
    }

    final Node block(Syntax at, List<Node> statements) {
        return statements.isEmpty()
                ? NONE
                : statements.size() == 1 ? statements.get(0) : node(Kind.BLOCK, "", at, statements);
    }

    /** It stands on the line of its name, which in a chain is not the first. */
    final Node member(Node owner, Syntax name) {
        return member(name, owner, name.text());
    }

    final Node member(Syntax at, Node owner, String name) {
        return node(Kind.MEMBER, name, at, List.of(owner));
    }

    final Node call(Syntax at, Node callee, List<Node> arguments) {
        Location place = callee.is(Kind.MEMBER) ? callee.place() : new Location(path, at.line);
        return new Node(Kind.CALL, "", List.of(callee), place).plus(arguments);
    }

    final Node construct(Syntax at, Node type, List<Node> arguments) {
        return call(at, type, arguments).named("new");
    }

    /** An annotation is a call, even with no arguments. */
    final Node annotation(Syntax at, Node written) {
        return written.is(Kind.CALL) ? written : call(at, written, List.of());
    }

    final Node pair(Syntax at, String key, Node value) {
        return node(Kind.PAIR, at, literal(at, key), value);
    }

    final Node object(Syntax at, Node filled, List<Node> entries) {
        return node(Kind.OBJECT, at, filled).plus(entries);
    }

    final Node binary(Syntax at, String operator, Node left, Node right) {
        return node(Kind.BINARY, operator, at, List.of(left, right));
    }

    final Node assign(Syntax at, String operator, Node target, Node value) {
        return node(Kind.ASSIGN, operator, at, List.of(target, value));
    }

    final Node jump(Syntax at, String kind, Node value) {
        return node(Kind.JUMP, kind, at, List.of(value));
    }

    final Node loop(Syntax at, Node variable, Node source, Node condition, Node body) {
        return node(Kind.LOOP, at, variable, source, condition, body);
    }

    final Node variable(Syntax at, Node pattern, Node value) {
        return variable(at, pattern, value, List.of(), NONE);
    }

    final Node variable(Syntax at, Node pattern, Node value, List<Node> marks, Node type) {
        return node(Kind.VARIABLE, at, pattern, value, list(at, marks), type);
    }

    final Node function(Syntax at, String name, List<Node> parameters, Node body, List<Node> marks) {
        return node(Kind.FUNCTION, name, at, List.of(list(at, parameters), body, list(at, marks), NONE));
    }

    final Node type(Syntax at, String name, List<Node> bases, List<Node> members, List<Node> marks) {
        return node(Kind.CLASS, name, at, List.of(list(at, bases), node(Kind.BLOCK, "", at, members), list(at, marks)));
    }

    /** The constructor that a record's or a class's own parameter list stands for. */
    final Node primary(Syntax at, List<Node> parameters, List<Node> body) {
        List<Node> kept = parameters.stream()
                .map(parameter -> parameter.with(2, parameter.child(2).plus(List.of(literal(at, "field")))))
                .toList();
        return function(at, "constructor", kept, node(Kind.BLOCK, "", at, body), List.of());
    }

    /** The body of a function whose last expression is its result. */
    final Node returning(Syntax at, Node body) {
        return body.present() ? jump(at, "return", body) : body;
    }

    static List<Node> both(List<Node> first, List<Node> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
