package hardpoint.lab.text;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.results.MeleeStanding;
import hardpoint.lab.results.Projection;
import hardpoint.lab.results.Summary;
import hardpoint.lab.results.TelemetrySummary;
import hardpoint.lab.results.TelemetrySummary.GunLine;
import hardpoint.lab.rumble.CodeSize;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.MemberLine;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Prints a challenger's results. */
public final class SummaryText {
    private static final int MAX_NAME = 44;

    private SummaryText() {}

    public static void print(Summary summary, PrintWriter out) {
        out.println(Prose.wrap(summary.label() + " against " + summary.league() + ": "
                + summary.scoring().words()
                + (summary.overall() != null && summary.overall().score().margin() != null
                        ? ", with 95% intervals"
                        : "")));
        Table table = new Table(
                "opponent",
                "battles",
                withUnit("score", summary.scoring()),
                "survival%",
                "dealt/round",
                "taken/round",
                "hit%",
                "hit by%",
                "skips",
                "us/turn");
        summary.lines()
                .forEach(line -> table.add(
                        line.name(),
                        line.battles(),
                        line.score(),
                        line.survival(),
                        line.damageDealt(),
                        line.damageTaken(),
                        line.hitRate(),
                        line.opponentHitRate(),
                        line.skippedTurns(),
                        line.cpuMicros()));
        out.println(table);
        printUnplayed(summary, out);
        if (summary.codeSize() != null) {
            out.println("Code size: " + CodeSize.describe(summary.codeSize()));
        }
        printStandings(summary.standings(), out);
        printScoreboard(summary.internals(), out);
        printParts(summary.internals().parts(), out);
        members(summary.internals().members()).ifPresent(members -> out.printf("%n%s%n", members));
        if (summary.projection() != null) {
            printProjection(summary.projection(), out);
        }
    }

    private static void printProjection(Projection projection, PrintWriter out) {
        if (!projection.problemBots().isEmpty()) {
            Table table = new Table("problem bot", "its APS", "score%", "usual at this strength");
            projection.problemBots().forEach(bot -> table.add(bot.name(), bot.aps(), bot.share(), bot.expected()));
            out.println();
            out.println(table);
        }
        out.println();
        out.println(Prose.wrap(projection.inWords()));
    }

    public static String withUnit(String heading, Scoring scoring) {
        return heading + (scoring.isShare() ? "%" : "/round");
    }

    /** Says what was wrong with the battles: who crashed, and which opponents have none that counts. */
    public static void printUnplayed(Summary summary, PrintWriter out) {
        summary.crashes().forEach(out::println);
        if (!summary.unplayed().isEmpty()) {
            out.println(Prose.wrap("Left out, with no complete battle: " + String.join("; ", summary.unplayed())));
        }
    }

    private static void printStandings(List<MeleeStanding> standings, PrintWriter out) {
        if (!standings.isEmpty()) {
            Table table = new Table("in melees", "battles", "pairwise share%", "first places", "skips");
            standings.forEach(line ->
                    table.add(line.robot(), line.battles(), line.share(), line.firstPlaces(), line.skippedTurns()));
            out.println();
            out.println(table);
        }
    }

    public static String shorten(String name) {
        // The end of a name may be all that tells it from another.
        return StringUtils.abbreviateMiddle(name, "...", MAX_NAME);
    }

    private static void printScoreboard(TelemetrySummary internals, PrintWriter out) {
        List<GunLine> lines = internals.scoreboard();
        if (lines.isEmpty()) {
            return;
        }
        List<String> guns = lines.stream().map(GunLine::gun).distinct().toList();
        Table table = new Table(Stream.concat(Stream.of("opponent", "shots", "chance"), guns.stream())
                .toArray(String[]::new));
        ListMultimap<String, GunLine> rows = Multimaps.index(lines, GunLine::opponent);
        for (TelemetrySummary.OpponentGuns against : internals.opponents()) {
            List<GunLine> row = rows.get(against.opponent());
            Map<String, Object> ratings = new HashMap<>();
            row.forEach(line -> ratings.put(
                    line.gun(), new Table.Marked(line.rating(), line.gun().equals(against.endedOn()))));
            Stream<Object> names =
                    Stream.of(against.opponent(), row.get(0).shots(), row.get(0).chance());
            table.add(Stream.concat(names, guns.stream().map(gun -> ratings.getOrDefault(gun, "")))
                    .toArray());
        }
        out.printf("%nVirtual guns: weighted hit rate in %%; * is the gun in use at the end%n%s%n", table);
    }

    public static Optional<Table> members(List<MemberLine> members) {
        Table table = new Table("member", "learned weight", "us/turn");
        members.forEach(member -> table.add(member.name(), new Interval(member.weight(), null), member.microsATurn()));
        return members.isEmpty() ? Optional.empty() : Optional.of(table);
    }

    private static void printParts(List<TelemetrySummary.PartLine> parts, PrintWriter out) {
        if (parts.isEmpty()) {
            return;
        }
        Table table = new Table("plugin", "us/turn", "");
        parts.forEach(part -> table.add(
                part.name(),
                part.microsATurn(),
                part.benched() == 0 ? "" : new Table.Alert("failed in " + part.benched() + " battles")));
        out.println();
        out.println(table);
    }
}
