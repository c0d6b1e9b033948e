package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Reads and writes the XML of the Query protocol. */
final class Xml {
    record Element(String name, String text, List<Element> children) {
        static Element of(String name, Map<String, String> leaves) {
            return new Element(
                    name,
                    "",
                    leaves.entrySet().stream()
                            .map(leaf -> new Element(leaf.getKey(), leaf.getValue(), List.of()))
                            .toList());
        }
    }

    private Xml() {}

    /** The children of every element with this name. */
    static List<Fields> elements(byte[] document, String name) throws IOException {
        try {
            DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
            parsers.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            return stream(parsers.newDocumentBuilder()
                            .parse(new ByteArrayInputStream(document))
                            .getElementsByTagName(name))
                    .map(Xml::children)
                    .toList();
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(e);
        }
    }

    private static Fields children(Node parent) {
        return new Fields(stream(parent.getChildNodes())
                .filter(child -> child.getNodeType() == Node.ELEMENT_NODE)
                .collect(Collectors.toMap(Node::getNodeName, Node::getTextContent, (one, other) -> one + " " + other)));
    }

    private static Stream<Node> stream(NodeList nodes) {
        return IntStream.range(0, nodes.getLength()).mapToObj(nodes::item);
    }

    static byte[] write(Element root) throws IOException {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            write(root, out);
            out.close();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    private static void write(Element element, XMLStreamWriter out) throws XMLStreamException {
        out.writeStartElement(element.name());
        out.writeCharacters(element.text());
        for (Element child : element.children()) {
            write(child, out);
        }
        out.writeEndElement();
    }
}
