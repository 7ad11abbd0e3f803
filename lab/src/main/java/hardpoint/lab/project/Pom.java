package hardpoint.lab.project;

import com.google.common.collect.Streams;
import hardpoint.assembly.UserError;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** As much of a project's {@code pom.xml} as tells whether javac alone can build it. */
public final class Pom {
    public static final String FILE = "pom.xml";

    /** The values that do more than describe the project, but for those of dependencies that only tests have. */
    private static final String SETTINGS = "/project/*[not(contains("
            + "'modelVersion groupId artifactId version name description url licenses scm parent', name()))]"
            + "/descendant-or-self::*[not(*) and normalize-space() and not(ancestor::dependency[scope = 'test'])]";

    private final Path folder;
    private final Document document;

    private Pom(Path folder, Document document) {
        this.folder = folder;
        this.document = document;
    }

    public static boolean existsIn(Path folder) {
        return Files.isRegularFile(folder.resolve(FILE));
    }

    public static Pom in(Path folder) {
        Path file = folder.resolve(FILE);
        try (InputStream in = Files.newInputStream(file)) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The default handler prints each error as well.
            parser.setErrorHandler(new DefaultHandler());
            return new Pom(folder, parser.parse(in));
        } catch (SAXParseException problem) {
            throw new UserError(file + ":" + problem.getLineNumber() + ": " + problem.getMessage(), problem);
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        } catch (SAXException | ParserConfigurationException problem) {
            throw new IllegalStateException(problem);
        }
    }

    /** One of its top-level values, such as {@code artifactId}; empty if it has none. */
    public String get(String name) {
        return select("/project/" + name).findFirst().orElse("");
    }

    /** Whether it inherits from the pom that {@link ProjectRepository} writes. */
    boolean hasHardpointParent() {
        return get("parent/artifactId").equals("hardpoint-project");
    }

    /** Whether it asks for more than {@code new} wrote, such as a library, another processor or another language. */
    boolean needsMaven() {
        return !hasHardpointParent()
                || select(SETTINGS).findAny().isPresent()
                || !Stream.of("artifactId", "version").map(this::get).allMatch(value -> value.matches("[\\w.+-]+"));
    }

    /** The files and folders that it names as input, such as more source folders or a JAR. */
    List<Path> namedInputs() {
        return select("//source | //sourceDir | //sourceDirectory | //directory | //systemPath")
                .map(name -> name.replaceFirst("^\\$\\{(project\\.)?basedir}/", ""))
                .filter(name -> !name.matches("\\.?|target(/.*)?"))
                .filter(name -> new File(name).isAbsolute() || new File(folder.toFile(), name).exists())
                .map(folder::resolve)
                .toList();
    }

    private Stream<String> select(String path) {
        try {
            XPathNodes nodes =
                    XPathFactory.newInstance().newXPath().evaluateExpression(path, document, XPathNodes.class);
            return Streams.stream(nodes).map(node -> node.getTextContent().strip());
        } catch (XPathExpressionException problem) {
            throw new IllegalStateException(problem);
        }
    }
}
