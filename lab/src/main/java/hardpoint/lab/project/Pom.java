package hardpoint.lab.project;

import hardpoint.assembly.UserError;
import hardpoint.lab.Digest;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** As much of a project's {@code pom.xml} as tells whether javac alone can build it. */
public final class Pom {
    public static final String FILE = "pom.xml";

    private static final Set<String> DESCRIPTIVE =
            Set.of("modelVersion", "groupId", "artifactId", "version", "name", "description", "url", "licenses", "scm");
    /** The digest of the build settings in the pom that Hardpoint 0.1.0 wrote, which has no parent. */
    private static final String FIRST_TEMPLATE = "c0869bbf23f28c99338e85226e86182e";

    private final Path folder;
    private final Element root;

    private Pom(Path folder, Element root) {
        this.folder = folder;
        this.root = root;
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
            return new Pom(folder, parser.parse(in).getDocumentElement());
        } catch (SAXParseException problem) {
            throw new UserError(file + ":" + problem.getLineNumber() + ": " + problem.getMessage(), problem);
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        } catch (SAXException | ParserConfigurationException problem) {
            throw new IllegalStateException(problem);
        }
    }

    public String groupId() {
        return text(root, "groupId");
    }

    String artifactId() {
        return text(root, "artifactId");
    }

    String version() {
        return text(root, "version");
    }

    /** Whether it inherits from the pom that {@link ProjectRepository} writes. */
    boolean hasHardpointParent() {
        return children(root).anyMatch(Pom::isHardpointParent);
    }

    private static boolean isHardpointParent(Element element) {
        return element.getTagName().equals("parent")
                && text(element, "artifactId").equals("hardpoint-project");
    }

    /** Whether it asks for more than {@code new} wrote, such as a library, another processor or another language. */
    boolean needsMaven() {
        String settings = children(root)
                .filter(child -> !DESCRIPTIVE.contains(child.getTagName()) && !isHardpointParent(child))
                .flatMap(Pom::leaves)
                .filter(leaf -> !leaf.getTagName().equals("hardpoint.home"))
                .map(leaf -> leaf.getTagName() + "=" + leaf.getTextContent().strip() + ";")
                .collect(Collectors.joining());
        boolean asWritten = hasHardpointParent()
                ? settings.isEmpty()
                : Digest.ofText(settings).equals(FIRST_TEMPLATE);
        return !asWritten
                || !Stream.of(artifactId(), version()).allMatch(coordinate -> coordinate.matches("[\\w.+-]+"));
    }

    /** A snapshot can change while the pom stays the same. */
    boolean usesSnapshots() {
        return leaves(root)
                .anyMatch(leaf -> leaf.getParentNode().getNodeName().equals("dependency")
                        && leaf.getTextContent().strip().endsWith("-SNAPSHOT"));
    }

    /** The files and folders that it names as input, such as more source folders or a JAR. */
    List<Path> namedInputs() {
        return leaves(root)
                .filter(leaf -> leaf.getTagName().matches("source|sourceDir|sourceDirectory|directory|systemPath"))
                .map(leaf -> leaf.getTextContent().strip().replaceFirst("^\\$\\{(project\\.)?basedir}/", ""))
                .filter(name -> !name.matches("\\.?|target(/.*)?"))
                .filter(name -> new File(name).isAbsolute() || new File(folder.toFile(), name).exists())
                .map(folder::resolve)
                .toList();
    }

    /** The elements that hold text, but for those of dependencies that only tests have. */
    private static Stream<Element> leaves(Element element) {
        if (element.getTagName().equals("dependency") && text(element, "scope").equals("test")) {
            return Stream.empty();
        }
        return children(element).findAny().isPresent()
                ? children(element).flatMap(Pom::leaves)
                : Stream.of(element).filter(leaf -> !leaf.getTextContent().isBlank());
    }

    private static String text(Element parent, String name) {
        return children(parent)
                .filter(child -> child.getTagName().equals(name))
                .map(child -> child.getTextContent().strip())
                .findFirst()
                .orElse("");
    }

    private static Stream<Element> children(Element parent) {
        NodeList nodes = parent.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast);
    }
}
