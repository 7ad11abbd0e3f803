package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.Digest;
import hardpoint.lab.TempFolder;
import hardpoint.lab.history.JarOutput;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.rumble.EntryRules;
import hardpoint.lab.text.Table;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Check a robot against RoboRumble's entry rules, and print its line for the participants page.",
        footer = "%nExample: hardpoint check classic")
final class CheckCommand extends LabCommand {
    @Parameters(arity = "0..1", paramLabel = "ROBOT", description = RobotOptions.ROBOT_HELP)
    private @Nullable String named;

    @Option(names = "--url", paramLabel = "URL", description = "Where clients will download the JAR. It is not opened.")
    private @Nullable String url;

    @Mixin
    private RobotOptions robots;

    @Override
    public Integer call() {
        if (url != null && !url.strip().matches("https?://[^\\s,/]+/[^\\s,]+")) {
            throw new UserError("--url must be a link to a file that begins with http:// or https://; write a comma in"
                    + " it as %2C and a space as %20");
        }
        String argument = LoadoutOptions.orProjects(named);
        try (TempFolder temp = new TempFolder()) {
            Robot robot = robots.findSingle(argument, Optional.empty(), temp);
            File file = new File(argument);
            boolean packed = file.isFile() && Digest.ofFile(file.toPath()).equals(robot.jarDigest());
            if (!packed && !robot.own()) {
                LoggerFactory.getLogger(CheckCommand.class)
                        .info("This checks the JAR that hardpoint build writes of it");
            }
            return report(robot, EntryRules.check(robot, packed ? file.getName() : JarOutput.fileName(robot)));
        }
    }

    private int report(Robot robot, List<EntryRules.Finding> findings) {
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
