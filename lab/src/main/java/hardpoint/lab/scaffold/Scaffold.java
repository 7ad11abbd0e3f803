package hardpoint.lab.scaffold;

import com.google.common.base.CaseFormat;
import hardpoint.assembly.ReservedNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.project.Pom;
import hardpoint.lab.project.Project;
import hardpoint.lab.project.ProjectRepository;
import hardpoint.lab.project.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;

/**
 * Writes a working project, or one more part in a project. Each method returns the files that it wrote.
 *
 * @param existing the plugins whose ids are taken
 */
public record Scaffold(Path folder, InstallPaths home, Catalog existing) {
    /** Leaves room for the kind in a robot's class name, which the engine limits to 32 characters. */
    private static final int MAX_NAME = 24;

    private static final int MAX_CLASS_NAME = 32;

    /** A project for a robot, with a gun. The name may be written as a class's is, or in several words. */
    public List<Path> writeProject(String name, String author) {
        String id = name.strip().replaceAll("(?<=[a-z0-9])(?=[A-Z])|[ _]+", "-").toLowerCase(Locale.ROOT);
        checkName(id);
        String gun = id.endsWith("-gun") ? id : id + "-gun";
        checkFree(gun);
        return writeProject(id, CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, id), PartKind.GUN, gun, author);
    }

    /** A project that is named after its one part. */
    public List<Path> writeProjectFor(PartKind kind, String id, String author) {
        checkName(id);
        checkFree(id);
        return writeProject(id, StringUtils.left(kind.className(id), MAX_CLASS_NAME), kind, id, author);
    }

    public List<Path> addPart(PartKind kind, String id) {
        checkName(id);
        checkFree(id);
        String group = Pom.in(folder).get("groupId");
        return write(part(kind, id, SourceVersion.isName(group) ? group : packageFor(kind.className(id))), "name");
    }

    private List<Path> writeProject(String plugin, String robot, PartKind kind, String id, String author) {
        if (existing.hasPlugin(plugin) || Project.FILE.equals(plugin + ".toml")) {
            throw new UserError("the name \"" + plugin + "\" is Hardpoint's own; choose another name");
        }
        String packageName = packageFor(robot);
        Map<String, Object> values = Map.ofEntries(
                Map.entry("plugin", plugin),
                Map.entry("robot", robot),
                Map.entry("package", packageName),
                Map.entry("author", TomlText.literal(author)),
                Map.entry("format", Project.FORMAT),
                Map.entry("store", Project.DEFAULT_STORE),
                Map.entry("use", kind.loadoutLines(id)));
        Map<Path, String> files = new LinkedHashMap<>();
        files.put(folder.resolve(Pom.FILE), Templates.render("pom.xml", values));
        files.put(folder.resolve(Project.FILE), Templates.render("hardpoint.toml", values));
        files.put(folder.resolve(plugin + ".toml"), Templates.render("loadout.toml", values));
        files.putAll(part(kind, id, packageName));
        // A repository that was just made on a hosting site may have a README and a .gitignore already.
        if (!Files.exists(folder.resolve("README.md"))) {
            files.put(folder.resolve("README.md"), Templates.render("README.md", values));
        }
        List<Path> written = new ArrayList<>(write(files, "folder with --dir"));
        written.add(folder.resolve(".gitignore"));
        try {
            UserFiles.createFolder(folder.resolve("opponents"));
            Path ignored = folder.resolve(".gitignore");
            Files.writeString(
                    ignored,
                    (Files.exists(ignored) ? "\n" : "") + Templates.render("gitignore", values),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException problem) {
            throw UserError.cannot("write in", folder, problem);
        }
        ProjectRepository.fillIfUsed(folder, home);
        return written;
    }

    private Map<Path, String> part(PartKind kind, String id, String packageName) {
        String type = kind.className(id);
        String path = packageName.replace('.', '/') + "/" + type;
        Map<String, String> values = Map.of("id", id, "type", type, "package", packageName);
        Map<Path, String> files = new LinkedHashMap<>();
        files.put(
                folder.resolve("src/main/java/" + path + ".java"),
                Templates.render(kind.word() + "/Part.java", values));
        files.put(
                folder.resolve("src/test/java/" + path + "Test.java"),
                Templates.render(kind.word() + "/PartTest.java", values));
        return files;
    }

    private static List<Path> write(Map<Path, String> files, String whatToChange) {
        files.keySet().stream().filter(Files::exists).findFirst().ifPresent(file -> {
            throw new UserError(file + " already exists; give another " + whatToChange);
        });
        files.forEach(UserFiles::writeText);
        return List.copyOf(files.keySet());
    }

    private static void checkName(String id) {
        if (!ExtensionInfo.isValidId(id) || id.length() > MAX_NAME) {
            throw new UserError("the name \"" + id + "\" must be up to " + MAX_NAME + " lower-case letters, digits and"
                    + " hyphens, starting with a letter, such as \"my-gun\"");
        }
    }

    private void checkFree(String id) {
        if (existing.find(id).isPresent()) {
            throw new UserError("there is already a plugin named \"" + id + "\"; choose another name");
        }
    }

    private static String packageFor(String type) {
        String name = type.toLowerCase(Locale.ROOT);
        return SourceVersion.isKeyword(name)
                        || ReservedNames.robotProblem(name + "." + type).isPresent()
                ? "my" + name
                : name;
    }
}
