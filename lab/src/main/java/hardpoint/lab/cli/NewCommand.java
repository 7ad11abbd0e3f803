package hardpoint.lab.cli;

import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.scaffold.Scaffold;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Start a plugin project: one class, one test, one loadout and a pom.",
        footer = "%nExample: hardpoint new gun habit --dir ../habit")
final class NewCommand extends LabCommand {
    @Parameters(index = "0", paramLabel = "gun|movement", description = "What to write.")
    private Scaffold.Kind kind;

    @Parameters(
            index = "1",
            paramLabel = "NAME",
            description = "The plugin's id: lower-case letters, digits and hyphens.")
    private String name;

    @Option(names = "--dir", paramLabel = "DIR", description = "The project's folder (default: NAME).")
    private @Nullable Path folder;

    @Override
    public Integer call() {
        InstallPaths home = InstallPaths.locate();
        Path project = folder == null ? Path.of(name) : folder;
        Scaffold.write(kind, name, project, home, Catalog.load(List.of(home.plugins())))
                .forEach(out()::println);
        LoggerFactory.getLogger(NewCommand.class)
                .info(
                        "Next: run mvn package in {}, then hardpoint battle {} --plugins {}",
                        project,
                        project.resolve(name + ".toml"),
                        project);
        return 0;
    }
}
