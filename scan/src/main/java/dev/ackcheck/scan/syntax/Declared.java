package dev.ackcheck.scan.syntax;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A class, record, struct, interface or enum, as data. The lowered tree has no use for generic types, so this is read apart.
 *
 * @param name with its package, where the file names one
 * @param head what stands between its name and its members
 */
public record Declared(String name, String head, List<Field> fields, List<String> constants) {
    /**
     * One member that holds data.
     *
     * @param text all of its declaration, with the annotations
     * @param inline the members of a type that is written in place
     */
    public record Field(String name, String type, String text, List<Field> inline) {}

    private static final String TYPES =
            "(class|record|enum|interface|struct|type_alias)_declaration|class_definition|type_spec";
    private static final String FIELDS =
            "(field|property)_declaration|(formal_|class_)?parameter|property_signature|public_field_definition|assignment";
    private static final String CODE =
            ".*(method|function|constructor_declaration|secondary_constructor|initializer|companion|decorated).*";

    public static List<Declared> in(Language language, String text) {
        return Parsed.read(language, text, (top, flaw) -> {
            String pack = Words.group(text, "(?m)^package ([\\w.]+)")
                    .map(name -> name + ".")
                    .orElse("");
            return typesIn(top).map(type -> of(pack, type)).toList();
        });
    }

    private static Stream<Syntax> typesIn(Syntax node) {
        return Stream.concat(
                Stream.of(node).filter(one -> Words.is(one.type, TYPES)),
                node.children.stream().flatMap(Declared::typesIn));
    }

    private static Declared of(String pack, Syntax type) {
        Syntax name = type.field("name").present() ? type.field("name") : type.first("type_identifier");
        String head =
                type.all("superclass", "extends_type_clause", "class_heritage", "base_list", "argument_list").stream()
                        .map(Syntax::text)
                        .collect(Collectors.joining(" "));
        List<String> constants = head.contains("Enum")
                ? membersOf(type, FIELDS)
                        .map(one -> unquoted(one.field("right")))
                        .toList()
                : membersOf(type, "enum_(constant|entry|assignment|member_declaration)")
                        .map(one -> one.field("value").present() ? unquoted(one.field("value")) : nameOf(one))
                        .toList();
        return new Declared(pack + name.text(), head, constants.isEmpty() ? fieldsOf(type) : List.of(), constants);
    }

    private static List<Field> fieldsOf(Syntax type) {
        return membersOf(type, FIELDS)
                .map(member -> {
                    Syntax declared = member.field("type").present()
                            ? member.field("type")
                            : member.first("user_type", "nullable_type");
                    return new Field(
                            nameOf(member),
                            declared.text().replaceFirst("^:\\s*", ""),
                            member.text(),
                            fieldsOf(declared));
                })
                .filter(field -> !field.name().isEmpty() && !field.type().isEmpty())
                .toList();
    }

    private static Stream<Syntax> membersOf(Syntax node, String kinds) {
        return node.children.stream()
                .filter(child -> !Words.is(child.type, TYPES) && !Words.is(child.type, CODE))
                .flatMap(child -> Words.is(child.type, kinds) ? Stream.of(child) : membersOf(child, kinds));
    }

    private static String nameOf(Syntax member) {
        Syntax name = member.field("declarator").present()
                ? member.field("declarator").field("name")
                : member.field("name", "left");
        return unquoted(name.present() ? name : member.first("simple_identifier"));
    }

    private static String unquoted(Syntax literal) {
        return literal.text().replaceAll("^[\"']|[\"']$", "");
    }
}
