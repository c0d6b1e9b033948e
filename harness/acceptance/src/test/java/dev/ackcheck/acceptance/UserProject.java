package dev.ackcheck.acceptance;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.io.FileUtils;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A user's Maven project, laid together from folders of {@code src/test/builds}. */
record UserProject(Maven maven, Path folder, List<String> options) {
    static UserProject of(Maven maven, Path folder, List<String> layers, String... options) throws IOException {
        for (String layer : Stream.concat(Stream.of("common"), layers.stream()).toList()) {
            FileUtils.copyDirectory(new File("src/test/builds", layer), folder.toFile());
        }
        return new UserProject(maven, folder, List.of(options));
    }

    Maven.Build mvn(String... args) {
        List<String> all = new ArrayList<>(options);
        all.add("-Dackcheck.version=" + Maven.VERSION);
        all.add("-DargLine=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        all.addAll(List.of(args));
        return maven.run(folder, all);
    }

    Maven.Build gradle(String... args) {
        List<String> argv = new ArrayList<>(List.of(
                "gradle",
                "test",
                "--no-daemon",
                "--console=plain",
                "--gradle-user-home=" + folder.resolveSibling("gradle"),
                "-Prepository=" + maven.repository(),
                "-PackcheckVersion=" + Maven.VERSION,
                "-PjunitVersion=6.1.3"));
        argv.addAll(List.of(args));
        return maven.execute(folder, argv);
    }

    /** Takes a group's dependency out of its POM. */
    void drop(String group) throws IOException {
        Files.writeString(folder.resolve("pom.xml"), pomWithout(group));
    }

    private String pomWithout(String group) throws IOException {
        return Files.readString(folder.resolve("pom.xml"))
                .replaceFirst("(?s)<dependency>\\s*<groupId>" + group + "<.*?</dependency>", "");
    }

    /** Each test in Surefire's report of a class, as its name and outcome. */
    List<String> reported(String testClass) throws Exception {
        NodeList tests = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("target/surefire-reports/TEST-shop." + testClass + ".xml")
                        .toFile())
                .getElementsByTagName("testcase");
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < tests.getLength(); i++) {
            Element test = (Element) tests.item(i);
            String outcome = Stream.of("failure", "error", "skipped")
                    .filter(tag -> test.getElementsByTagName(tag).getLength() > 0)
                    .findFirst()
                    .orElse("passed");
            lines.add(test.getAttribute("name") + ": " + outcome);
        }
        return lines;
    }

    /** The jars that the project's own test ran with. */
    List<String> testedJars() throws IOException {
        return jarsIn(folder.resolve("target/class-path"));
    }

    /** The jars that Maven picks for the same project without Ackcheck. */
    List<String> jarsWithoutAckcheck() throws IOException {
        Files.writeString(folder.resolve("without.xml"), pomWithout("dev.ackcheck"));
        mvn("--file=without.xml", Maven.DEPENDENCY_PLUGIN + ":build-classpath", "-Dmdep.outputFile=target/without")
                .assertExit(0);
        return jarsIn(folder.resolve("target/without"));
    }

    private static List<String> jarsIn(Path classPath) throws IOException {
        return Stream.of(Files.readString(classPath).strip().split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar"))
                .map(entry -> new File(entry).getName())
                .toList();
    }
}
