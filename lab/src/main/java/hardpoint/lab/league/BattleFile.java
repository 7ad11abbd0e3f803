package hardpoint.lab.league;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.robots.SettingsFile;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads a {@code .battle} file, as Robocode saves it, as a league of one battle. The defaults are the engine's. */
record BattleFile(SettingsFile settings) {
    private static final Pattern KEY = Pattern.compile("(?m)^robocode\\.battle(Field)?\\.[\\w.]++ ?=");
    private static final String ROBOTS = "robocode.battle.selectedRobots";
    private static final String POSITIONS = "robocode.battle.initialPositions";
    private static final String ROUNDS = "robocode.battle.numRounds";
    private static final String WIDTH = "robocode.battleField.width";
    private static final String HEIGHT = "robocode.battleField.height";
    private static final String HIDE_NAMES = "robocode.battle.hideEnemyNames";
    private static final Map<String, String> FIXED = Map.of(
            "robocode.battle.gunCoolingRate", "0.1",
            "robocode.battle.rules.inactivityTime", "450",
            "robocode.battle.sentryBorderSize", "100");

    static boolean recognizes(String text) {
        return KEY.matcher(text).find();
    }

    static League parse(String text, Path file, List<String> challengers) {
        BattleFile battle = new BattleFile(new SettingsFile(text, file.toString()));
        List<String> keys = new ArrayList<>(List.of(ROBOTS, POSITIONS, ROUNDS, WIDTH, HEIGHT, HIDE_NAMES));
        keys.addAll(FIXED.keySet());
        battle.settings.warnOfSlips(keys, ROBOTS);
        League.Line line = new League.Line(battle.opponents(challengers), "", battle.rules());
        return new League(UserFiles.stem(file), Scoring.PERCENT_SCORE, List.of(line));
    }

    private BattleRequest.Rules rules() {
        FIXED.forEach(this::requireStandard);
        if (settings.value(POSITIONS, "").chars().anyMatch(Character::isDigit)) {
            throw settings.error(
                    POSITIONS, "is set, but the lab always starts robots at random places; remove the line");
        }
        return new BattleRequest.Rules(
                number(ROUNDS, "10", 1, League.MAX_ROUNDS),
                number(WIDTH, "800", League.MIN_FIELD_SIDE, League.MAX_FIELD_SIDE),
                number(HEIGHT, "600", League.MIN_FIELD_SIDE, League.MAX_FIELD_SIDE),
                Boolean.parseBoolean(settings.value(HIDE_NAMES, "false")));
    }

    /** A file saved in Robocode lists its author's robot too. The challenger takes that place, or else joins. */
    private List<String> opponents(List<String> challengers) {
        List<String> robots = new ArrayList<>(settings.list(ROBOTS));
        firstListed(robots, challengers, BattleFile::fullName)
                .or(() -> firstListed(robots, challengers, BattleFile::className))
                .ifPresent(robots::remove);
        if (robots.isEmpty() || robots.size() > League.MAX_OPPONENTS) {
            throw settings.error(
                    ROBOTS, "must name from 1 to " + League.MAX_OPPONENTS + " opponents, not " + robots.size());
        }
        return List.copyOf(robots);
    }

    private static Optional<String> firstListed(
            List<String> robots, List<String> challengers, UnaryOperator<String> key) {
        return challengers.stream()
                .map(key)
                .flatMap(wanted ->
                        robots.stream().filter(robot -> key.apply(robot).equals(wanted)))
                .findFirst();
    }

    /** Robocode marks a robot under development with a star. */
    private static String fullName(String robot) {
        return RobotNames.tidy(robot.replace("*", ""));
    }

    private static String className(String robot) {
        return StringUtils.substringBefore(fullName(robot), ' ');
    }

    private void requireStandard(String key, String standard) {
        String typed = settings.value(key, standard);
        if (!Double.valueOf(standard).equals(Doubles.tryParse(typed))) {
            throw settings.error(
                    key, "is " + typed + ", but the lab always uses RoboRumble's " + standard + "; remove the line");
        }
    }

    private int number(String key, String standard, int min, int max) {
        String typed = settings.value(key, standard);
        Integer number = Ints.tryParse(typed);
        if (number == null || number < min || number > max) {
            throw settings.error(key, "must be from " + min + " to " + max + ", not \"" + typed + "\"");
        }
        return number;
    }
}
