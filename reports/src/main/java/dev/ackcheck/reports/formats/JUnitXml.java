package dev.ackcheck.reports.formats;

import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.nightly.BaselineFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** One suite for each target, and one case for each oracle. */
record JUnitXml(XMLStreamWriter xml, BaselineFile baseline, Path folder) {
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

    static byte[] of(ResultsFile run, BaselineFile baseline, Path folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8"), baseline, folder)
                    .write(run);
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
        return bytes.toByteArray();
    }

    private void write(ResultsFile run) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuites", "ackcheck", run.results());
        for (Map.Entry<String, List<Result>> target : run.results().stream()
                .collect(Collectors.groupingBy(Result::target, TreeMap::new, Collectors.toList()))
                .entrySet()) {
            open("testsuite", target.getKey(), target.getValue());
            for (Result result : target.getValue()) {
                writeCase(result);
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private void open(String element, String name, List<Result> results) throws XMLStreamException {
        List<String> outcomes = results.stream().map(this::outcome).toList();
        xml.writeStartElement(element);
        xml.writeAttribute("name", clean(name));
        xml.writeAttribute("tests", Integer.toString(results.size()));
        xml.writeAttribute("failures", Integer.toString(Collections.frequency(outcomes, "failure")));
        xml.writeAttribute("errors", Integer.toString(Collections.frequency(outcomes, "error")));
        xml.writeAttribute("skipped", Integer.toString(Collections.frequency(outcomes, "skipped")));
        xml.writeAttribute(
                "time", seconds(results.stream().mapToDouble(Result::seconds).sum()));
    }

    private void writeCase(Result result) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", clean(result.target()));
        xml.writeAttribute("name", result.title());
        xml.writeAttribute("time", seconds(result.seconds()));
        String outcome = outcome(result);
        xml.writeStartElement(outcome.isEmpty() ? "system-out" : outcome);
        if (!outcome.isEmpty()) {
            xml.writeAttribute(
                    "message",
                    clean((baseline.changeOf(result) == BaselineFile.Change.KNOWN ? "In the baseline: " : "")
                            + ConsoleReport.headline(result)));
        }
        xml.writeCharacters(clean(ConsoleReport.details(result, folder)));
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private String outcome(Result result) {
        return baseline.changeOf(result) == BaselineFile.Change.KNOWN
                ? "skipped"
                : switch (result.verdict()) {
                    case CONFIRMED -> "failure";
                    case INCONCLUSIVE -> "error";
                    case BLOCKED, NOT_APPLICABLE -> "skipped";
                    case REFUTED, ACCEPTED -> "";
                };
    }

    private static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    private static String clean(String text) {
        return NOT_XML.matcher(ConsoleReport.plain(text)).replaceAll("?");
    }
}
