package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.history.JarOutput;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.lab.rumble.EntryRules;
import hardpoint.lab.store.Version;
import hardpoint.lab.text.Table;
import hardpoint.robot.HardpointRobot;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Check a robot against RoboRumble's entry rules, and print its line for the participants page.",
        footer = "%nExample: hardpoint check classic")
final class CheckCommand extends LabCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "ROBOT",
            description = "A JAR, a loadout (default: the project's) or a stored version such as @3.")
    private @Nullable String named;

    @Option(names = "--url", paramLabel = "URL", description = "Where clients will download the JAR. It is not opened.")
    private @Nullable String url;

    @Mixin
    private LoadoutOptions loadouts;

    @Mixin
    private StoreOption storage;

    @Override
    public Integer call() {
        if (url != null && !url.strip().matches("https?://[^\\s,/]+/[^\\s,]+")) {
            throw new UserError("--url must be a link to a file that begins with http:// or https://; write a comma in"
                    + " it as %2C and a space as %20");
        }
        String argument = LoadoutOptions.orProjects(named);
        try (TempFolder temp = new TempFolder()) {
            if (Version.isReference(argument)) {
                return check(storage.robots().get(argument, temp), Optional.empty());
            }
            if (loadouts.isLoadout(argument)) {
                return check(Robot.build(loadouts.load(argument), HardpointRobot.class, temp), Optional.empty());
            }
            return check(inJar(argument), Optional.of(new File(argument).getName()));
        }
    }

    private static Robot inJar(String argument) {
        if (!new File(argument).isFile() || !argument.toLowerCase(Locale.ROOT).endsWith(".jar")) {
            throw new UserError("there is no JAR file " + argument + ", and RoboRumble takes only JARs");
        }
        return new RobotFinder(InstallPaths.locate().samples(), List.of())
                .find(argument)
                .orElseThrow();
    }

    /** @param fileName empty for a robot that {@code build} will name */
    private int check(Robot robot, Optional<String> fileName) {
        if (!robot.members().isEmpty()) {
            throw new UserError(robot.name() + " is a team, and check knows only the rules for single robots");
        }
        List<EntryRules.Finding> findings = EntryRules.check(robot, fileName.orElse(JarOutput.fileName(robot)));
        Table table = new Table("rule", "result", "");
        findings.forEach(finding -> table.add(finding.rule(), cell(finding.result()), finding.detail()));
        out().println(table);
        out().println();
        if (findings.stream().anyMatch(finding -> finding.result() == EntryRules.Result.FAILED)) {
            out().println("It cannot be entered as it is.");
            return Main.BAD_INPUT;
        }
        out().println("Its line for the participants page" + (url == null ? "; --url fills in the link:" : ":"));
        out().println(robot.name() + ","
                + Objects.requireNonNullElse(url, "URL").strip());
        return 0;
    }

    private static Object cell(EntryRules.Result result) {
        String word = result.name().toLowerCase(Locale.ROOT);
        return result == EntryRules.Result.OK ? word : new Table.Alert(word);
    }
}
