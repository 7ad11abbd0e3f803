package hardpoint.lab.cli;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.Json;
import hardpoint.lab.Tasks;
import hardpoint.lab.replay.DangerReplayResult;
import hardpoint.lab.replay.GunComparison;
import hardpoint.lab.replay.GunReplay;
import hardpoint.lab.replay.ReplayCache;
import hardpoint.lab.replay.ReplayResult;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.text.Prose;
import hardpoint.lab.text.SummaryText;
import hardpoint.lab.text.Table;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Run a loadout's guns over recorded battles, and print each one's hit rate.",
        footer = "%nExample: hardpoint replay classic recordings")
final class ReplayCommand extends LabCommand {
    @Parameters(index = "0", paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_HELP)
    private String loadout;

    @Parameters(index = "1", arity = "0..1", paramLabel = "DIR", description = SampleRecordings.HELP)
    private @Nullable Path recordings;

    @Option(names = "--json", description = "Print one JSON object, with each opponent apart too.")
    private boolean json;

    @Option(
            names = "--movement",
            description = "Score how well the movement predicts enemy bullets, instead of the guns.")
    private boolean movement;

    @Mixin
    private LoadoutOptions loadouts;

    @Override
    public Integer call() {
        Loadout robot = loadouts.load(loadout);
        try (Tasks tasks = new Tasks(Runtime.getRuntime().availableProcessors())) {
            if (movement) {
                DangerReplayResult result = DangerReplayResult.of(robot, SampleRecordings.or(recordings), tasks);
                out().println(json ? Json.write(result) : text(result));
            } else {
                ReplayResult result = replayGuns(robot, tasks);
                out().println(json ? Json.write(result) : text(result));
            }
        }
        out().flush();
        ClassArchive.update();
        return 0;
    }

    private ReplayResult replayGuns(Loadout robot, Tasks tasks) {
        Path libraries = InstallPaths.locate().install().resolve("lib");
        try (ReplayCache cache = ReplayCache.of(UserCache.folder().resolve("replay"), libraries)) {
            return ReplayResult.of(new GunReplay(robot, cache), SampleRecordings.or(recordings), tasks);
        }
    }

    private static String text(ReplayResult result) {
        Table table = new Table("gun", "shots", "hit%, with 95% interval", "us/turn");
        result.guns().forEach(gun -> table.add(gun.gun(), gun.shots(), gun.hitRate(), gun.microsATurn()));
        return String.format(
                Locale.ROOT,
                "%s%n%n%s%s%n%n%d battles, %d turns in %.2f s.%s%n%s",
                table,
                comparisons(result),
                SummaryText.members(result.members()).map("%n%n%s"::formatted).orElse(""),
                result.battles(),
                result.turns(),
                result.seconds(),
                result.sameAims() ? " Every aim was the one recorded." : "",
                Prose.wrap(result.caveat()));
    }

    private static Table comparisons(ReplayResult result) {
        Table table = new Table("on the same shots", "score%", "hit%", "lead over the first gun", "same aim%");
        for (GunComparison group : result.comparisons()) {
            table.add(group.opponent(), group.share(), "", "", "");
            table.add("  the real bullets", "", group.realHitRate(), "", "");
            group.guns()
                    .forEach(gun -> table.add(
                            "  " + gun.gun(),
                            "",
                            gun.hitRate(),
                            Objects.<Object>requireNonNullElse(gun.lead(), ""),
                            gun.alike()));
        }
        return table;
    }

    private static String text(DangerReplayResult result) {
        Table table = new Table("opponent", "bits a bullet");
        result.opponents().forEach((opponent, bits) -> table.add(opponent, new Interval(bits, null)));
        table.add("overall", result.bits());
        return String.format(
                "%s%n%n%d bullets in %d battles. 0 bits is a uniform guess,%nand each bit doubles the probability"
                        + " given to the real angle.",
                table, result.bullets(), result.battles());
    }
}
