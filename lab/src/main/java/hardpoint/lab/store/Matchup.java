package hardpoint.lab.store;

import hardpoint.assembly.UserFiles;
import hardpoint.lab.engine.Digest;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.worker.Request;
import java.util.stream.Collectors;

/**
 * Battles that are interchangeable: the same JARs, rules and engine.
 *
 * @param conditions the rules and the engine, in words
 */
public record Matchup(Robot challenger, Schedule.Bout bout, String conditions, String key) {
    /** As the store describes it. */
    public record Label(String key, String challenger, String opponents, String conditions) {}

    public String fileStem() {
        return UserFiles.safeName(bout.label()) + "-" + key.substring(0, 8);
    }

    public Label label() {
        return new Label(key, challenger.name(), bout.label(), conditions);
    }

    public static Matchup of(Robot challenger, Schedule.Bout bout, String engineKey, boolean keepData) {
        Request.Rules rules = bout.rules();
        String conditions = rules.rounds() + " rounds, " + rules.width() + "x" + rules.height()
                + (rules.hideNames() ? ", hidden names" : "") + (keepData ? ", saved data" : "") + ", engine "
                + engineKey;
        String opponents = bout.opponents().stream().map(Robot::key).collect(Collectors.joining(","));
        return new Matchup(
                challenger, bout, conditions, Digest.ofText(challenger.key() + "|" + opponents + "|" + conditions));
    }
}
