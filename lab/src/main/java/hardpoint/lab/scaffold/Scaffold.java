package hardpoint.lab.scaffold;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.base.CaseFormat;
import hardpoint.assembly.ReservedNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.lab.InstallPaths;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes a working plugin project. */
public final class Scaffold {
    /** The parts that have a template. */
    public enum Kind {
        GUN,
        MOVEMENT
    }

    /** Leaves room for the kind in a class name, which the engine limits to 32 characters. */
    private static final int MAX_NAME = 24;

    private Scaffold() {}

    /** Returns the files that it wrote. */
    public static List<Path> write(Kind kind, String id, Path folder, InstallPaths home, Catalog shipped) {
        if (!ExtensionInfo.isValidId(id) || id.length() > MAX_NAME) {
            throw new UserError("the name \"" + id + "\" must be up to " + MAX_NAME + " lower-case letters, digits and"
                    + " hyphens, starting with a letter, such as \"my-gun\"");
        }
        if (shipped.find(id).isPresent() || shipped.hasPlugin(id)) {
            throw new UserError("there is already a plugin named \"" + id + "\"; choose another name");
        }
        String word = kind.name().toLowerCase(Locale.ROOT);
        String type =
                CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, id.endsWith("-" + word) ? id : id + "-" + word);
        String packageName = packageFor(type);
        Map<String, Object> values = Map.of(
                "id",
                id,
                "type",
                type,
                "package",
                packageName,
                "home",
                home.install().toString(),
                "api",
                Catalog.API_VERSION,
                "libraries",
                List.of(
                        "hardpoint-kernel",
                        "hardpoint-testkit",
                        "pf4j",
                        "slf4j-api",
                        "jakarta.inject-api",
                        "robocode.api",
                        "zstd-jni"));
        Map<Path, String> templates = new LinkedHashMap<>();
        templates.put(folder.resolve("pom.xml"), "pom.xml");
        templates.put(folder.resolve(id + ".toml"), word + "/loadout.toml");
        templates.put(folder.resolve("src/main/java/" + packageName + "/" + type + ".java"), word + "/Part.java");
        templates.put(
                folder.resolve("src/test/java/" + packageName + "/" + type + "Test.java"), word + "/PartTest.java");
        templates.keySet().stream().filter(Files::exists).findFirst().ifPresent(file -> {
            throw new UserError(file + " already exists; give an empty folder with --dir");
        });
        templates.forEach((file, template) -> UserFiles.writeText(
                file,
                new DefaultMustacheFactory("scaffold")
                        .compile(template + ".mustache")
                        .execute(new StringWriter(), values)
                        .toString()));
        return List.copyOf(templates.keySet());
    }

    private static String packageFor(String type) {
        String name = type.toLowerCase(Locale.ROOT);
        return ReservedNames.classProblem(name + "." + type).isPresent() ? "my" + name : name;
    }
}
