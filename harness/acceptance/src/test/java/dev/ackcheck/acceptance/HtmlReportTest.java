package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.html.HtmlReport;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class HtmlReportTest {
    private static final String MARKUP =
            "</pre><script>document.title='taken'</script><img src=x onerror=\"document.title='taken'\">";

    @TempDir
    Path folder;

    private Path page;

    @BeforeEach
    void renderARunWhoseTargetPrintedMarkup() throws IOException {
        FileUtils.copyDirectory(new File("src/test/saved-run-format-1"), folder.toFile());
        Files.writeString(folder.resolve("jnats-duplicate-broken/V292/lost-ack.log"), MARKUP);
        new HtmlReport(ResultsFile.read(folder), folder).write();
        page = folder.resolve(HtmlReport.NAME);
    }

    @Test
    void opensAtTheFindingWithItsFaultAndItsRepeatMarked() throws Exception {
        Document html =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(page.toFile());

        assertThat(at(html, "//td/a[.='CONFIRMED']/@href")).isEqualTo("#" + at(html, "//section[1]/@id"));
        assertThat(at(html, "//details[@open]//g[contains(@class, 'fault')]")).contains("held up");
        assertThat(at(html, "//details[@open]//g[contains(@class, 'harm')]")).contains("charge is done AGAIN");
        assertThat(at(html, "count(//section[2]//g[contains(@class, 'harm')])")).isEqualTo("0");
        assertThat(at(html, "//p[starts-with(., 'Not run')]")).contains("V291, V293");
        assertThat(at(html, "//details[@open]//pre")).isEqualTo(MARKUP);
        assertThat(at(html, "count(//script | //link | //*[@src])")).isEqualTo("0");
    }

    private static String at(Document html, String path) throws Exception {
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, html);
    }

    @Test
    @Tag("full")
    void aBrowserShowsTheMarkupAsText() {
        assertThat(Browser.dom(page, folder))
                .contains(
                        "<title>Ackcheck: 1 confirmed, 1 refuted</title>",
                        "charge is done AGAIN",
                        "&lt;/pre&gt;&lt;script&gt;")
                .doesNotContain("<img", "<script");
    }
}
