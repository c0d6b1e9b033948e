package dev.ackcheck.scan.syntax;

import java.util.Locale;
import java.util.Optional;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterCSharp;
import org.treesitter.TreeSitterGo;
import org.treesitter.TreeSitterJava;
import org.treesitter.TreeSitterJavascript;
import org.treesitter.TreeSitterKotlin;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterRuby;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;

/** The languages that are read. Those of one family can name each other's declarations. */
public enum Language {
    JAVASCRIPT("js"),
    TYPESCRIPT("js"),
    TSX("js"),
    JAVA("jvm"),
    KOTLIN("jvm"),
    PYTHON("python"),
    GO("go"),
    RUBY("ruby"),
    CSHARP("dotnet");

    private final String family;

    Language(String family) {
        this.family = family;
    }

    public static Optional<Language> of(String path) {
        return Optional.ofNullable(
                switch (Words.after(path, '.').toLowerCase(Locale.ROOT)) {
                    case "js", "mjs", "cjs", "jsx" -> JAVASCRIPT;
                    case "ts", "mts", "cts" -> TYPESCRIPT;
                    case "tsx" -> TSX;
                    case "java" -> JAVA;
                    case "kt" -> KOTLIN;
                    case "py" -> PYTHON;
                    case "go" -> GO;
                    case "rb" -> RUBY;
                    case "cs" -> CSHARP;
                    default -> null;
                });
    }

    public String family() {
        return family;
    }

    public boolean isScript() {
        return family.equals("js");
    }

    /** Whether a bare name may be a member of {@code this}, or a class of any other file. */
    public boolean hasImplicitNames() {
        return family.equals("jvm") || this == RUBY || this == CSHARP;
    }

    public TSLanguage grammar() {
        return switch (this) {
            case JAVASCRIPT -> new TreeSitterJavascript();
            case TYPESCRIPT -> new TreeSitterTypescript();
            case TSX -> new TreeSitterTsx();
            case JAVA -> new TreeSitterJava();
            case KOTLIN -> new TreeSitterKotlin();
            case PYTHON -> new TreeSitterPython();
            case GO -> new TreeSitterGo();
            case RUBY -> new TreeSitterRuby();
            case CSHARP -> new TreeSitterCSharp();
        };
    }

    Lowering lowering(String path) {
        return switch (this) {
            case JAVASCRIPT, TYPESCRIPT, TSX -> new ScriptLowering(path);
            case JAVA -> new JavaLowering(path);
            case KOTLIN -> new KotlinLowering(path);
            case PYTHON -> new PythonLowering(path);
            case GO -> new GoLowering(path);
            case RUBY -> new RubyLowering(path);
            case CSHARP -> new CSharpLowering(path);
        };
    }
}
