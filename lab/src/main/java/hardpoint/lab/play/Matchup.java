package hardpoint.lab.play;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Digest;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Battles that are interchangeable: the same JARs, rules and conditions. */
public record Matchup(Challenger challenger, Schedule.Pairing pairing, Store.Label label) {
    static Matchup of(Challenger challenger, Schedule.Pairing pairing, Conditions conditions) {
        Robot robot = challenger.robot();
        if (conditions.keepData()) {
            checkDataFolders(Stream.concat(Stream.of(robot), pairing.opponents().stream()));
        }
        String words = conditions.inWords(pairing.rules());
        String opponents = pairing.opponents().stream().map(Robot::key).collect(Collectors.joining(","));
        String key = Digest.ofText(robot.key() + "|" + opponents + "|" + words);
        return new Matchup(challenger, pairing, new Store.Label(key, robot.name(), pairing.label(), words));
    }

    private static void checkDataFolders(Stream<Robot> entrants) {
        Map<String, String> digests = new HashMap<>();
        entrants.flatMap(robot -> robot.robots().stream()).forEach(robot -> {
            if (!digests.computeIfAbsent(robot.className(), name -> robot.digest())
                    .equals(robot.digest())) {
                throw new UserError("--keep-data cannot be used where two builds of " + robot.className()
                        + " meet in one battle, since Robocode gives them one data folder");
            }
        });
    }

    public String key() {
        return label.key();
    }

    public String fileStem() {
        return UserFiles.safeName(pairing.label()) + "-" + key().substring(0, 8);
    }

    Run.Row row(int firstSeason, int seasons) {
        return new Run.Row(
                pairing.title(),
                pairing.group(),
                pairing.weight(),
                key(),
                firstSeason,
                seasons,
                pairing.names(),
                pairing.groups());
    }

    /** One challenger's part of a run, from its matchups in the order of the league. */
    static Run.Side side(List<Matchup> matchups, IntFunction<Run.Row> rows) {
        Robot robot = matchups.get(0).challenger.robot();
        return new Run.Side(
                robot.name(),
                IntStream.range(0, matchups.size()).mapToObj(rows).toList(),
                robot.key(),
                matchups.stream()
                        .flatMap(each -> each.pairing.opponents().stream())
                        .map(Robot::key)
                        .toList());
    }
}
