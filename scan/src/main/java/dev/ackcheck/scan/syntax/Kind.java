package dev.ackcheck.scan.syntax;

/** The forms that all languages are lowered to, with the text and children of each. */
public enum Kind {
    /** Null, or a part that is absent. */
    NOTHING,
    NAME,
    /** A string, number, symbol or boolean. */
    LITERAL,
    /** Its parts. */
    TEMPLATE,
    /** The name; the owner. */
    MEMBER,
    /** The owner, the key. */
    INDEX,
    /** "new" for a construction; the callee, then the arguments. */
    CALL,
    /** The key, the value. */
    PAIR,
    /** What is filled, or nothing for a plain object; then the entries. */
    OBJECT,
    LIST,
    SPREAD,
    /** The name; the parameters, the body, the marks, and Go's receiver. */
    FUNCTION,
    /** A local, field or parameter: the pattern, the value, the marks, the type. */
    VARIABLE,
    /** The name; the bases, the members, the marks. */
    CLASS,
    /** The operator; the target, the value. */
    ASSIGN,
    AWAIT,
    /** A call in a thread of its own. */
    SPAWN,
    DEFER,
    NOT,
    /** The operator; both sides. */
    BINARY,
    /** The condition, both branches. */
    IF,
    /** The variable, what it ranges over, the condition, the body. */
    LOOP,
    /** The body, the catches, the finally. */
    TRY,
    /** The types, the variable, the body. */
    CATCH,
    /** The resource, its variable, the body. */
    WITH,
    /** "return", "throw", "continue", "break" or "retry"; the value. */
    JUMP,
    /** The module; pairs of a local name and the name there. "*" is the module as a whole, or locally all of its names. */
    IMPORT,
    BLOCK
}
