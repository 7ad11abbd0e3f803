package hardpoint.lab.league;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads a {@code .battle} file, as Robocode saves it, as a league of one battle. The defaults are the engine's. */
final class BattleFile {
    private static final Pattern KEY = Pattern.compile("(?m)^robocode\\.battle(Field)?\\.[\\w.]++ ?=");
    private static final String ROBOTS = "robocode.battle.selectedRobots";
    private static final String POSITIONS = "robocode.battle.initialPositions";

    private final Path file;
    private final Properties properties = new Properties();

    private BattleFile(String text, Path file) {
        this.file = file;
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException problem) {
            throw new UserError(file + ": " + problem.getMessage(), problem);
        }
    }

    static boolean recognizes(String text) {
        return KEY.matcher(text).find();
    }

    static League parse(String text, Path file, List<String> challengers) {
        BattleFile battle = new BattleFile(text, file);
        League.Line line = new League.Line(battle.opponents(challengers), "", battle.rules());
        return new League(UserFiles.stem(file), Scoring.PERCENT_SCORE, List.of(line));
    }

    private BattleRequest.Rules rules() {
        requireStandard("robocode.battle.gunCoolingRate", "0.1");
        requireStandard("robocode.battle.rules.inactivityTime", "450");
        requireStandard("robocode.battle.sentryBorderSize", "100");
        if (value(POSITIONS, "").chars().anyMatch(Character::isDigit)) {
            throw error(POSITIONS, "is set, but the lab always starts robots at random places; remove the line");
        }
        return new BattleRequest.Rules(
                number("robocode.battle.numRounds", "10", 1, League.MAX_ROUNDS),
                number("robocode.battleField.width", "800", League.MIN_FIELD_SIDE, League.MAX_FIELD_SIDE),
                number("robocode.battleField.height", "600", League.MIN_FIELD_SIDE, League.MAX_FIELD_SIDE),
                Boolean.parseBoolean(value("robocode.battle.hideEnemyNames", "false")));
    }

    /** A file saved in Robocode lists its author's robot too. The challenger takes that place, or else joins. */
    private List<String> opponents(List<String> challengers) {
        List<String> robots = new ArrayList<>(BattleList.names(value(ROBOTS, "")));
        firstListed(robots, challengers, BattleFile::fullName)
                .or(() -> firstListed(robots, challengers, BattleFile::className))
                .ifPresent(robots::remove);
        if (robots.isEmpty() || robots.size() > League.MAX_OPPONENTS) {
            throw error(ROBOTS, "must name from 1 to " + League.MAX_OPPONENTS + " opponents, not " + robots.size());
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
        String typed = value(key, standard);
        if (!Double.valueOf(standard).equals(Doubles.tryParse(typed))) {
            throw error(
                    key, "is " + typed + ", but the lab always uses RoboRumble's " + standard + "; remove the line");
        }
    }

    private int number(String key, String standard, int min, int max) {
        String typed = value(key, standard);
        Integer number = Ints.tryParse(typed);
        if (number == null || number < min || number > max) {
            throw error(key, "must be from " + min + " to " + max + ", not \"" + typed + "\"");
        }
        return number;
    }

    private String value(String key, String standard) {
        return RobotNames.spaced(properties.getProperty(key, standard));
    }

    private UserError error(String key, String cause) {
        return new UserError(file + ": " + key + " " + cause);
    }
}
