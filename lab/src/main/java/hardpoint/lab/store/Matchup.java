package hardpoint.lab.store;

import hardpoint.assembly.UserFiles;
import hardpoint.lab.Digest;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.worker.BattleRequest;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Battles that are interchangeable: the same JARs, rules and engine.
 *
 * @param conditions the rules and the engine, in words
 */
public record Matchup(Robot challenger, Schedule.Pairing pairing, String conditions, String key) {
    /** As the store describes it. */
    public record Label(String key, String challenger, String opponents, String conditions) {}

    public String fileStem() {
        return UserFiles.safeName(pairing.label()) + "-" + key.substring(0, 8);
    }

    public Label label() {
        return new Label(key, challenger.name(), pairing.label(), conditions);
    }

    public Run.Row row(int seasons) {
        return new Run.Row(
                pairing.title(), pairing.group(), pairing.weight(), key, seasons, pairing.names(), pairing.groups());
    }

    public static Matchup of(Robot challenger, Schedule.Pairing pairing, String engineKey, boolean keepData) {
        return of(challenger, pairing, engineKey, keepData, null);
    }

    /** Battles of a given seed are kept apart from all others, so that a repeat never passes for a new battle. */
    public static Matchup of(
            Robot challenger, Schedule.Pairing pairing, String engineKey, boolean keepData, @Nullable Long seed) {
        BattleRequest.Rules rules = pairing.rules();
        String conditions = rules.rounds() + " rounds, " + rules.width() + "x" + rules.height()
                + (rules.hideNames() ? ", hidden names" : "") + (keepData ? ", saved data" : "")
                + (seed == null ? "" : ", seed " + seed) + ", engine "
                + engineKey;
        String opponents = pairing.opponents().stream().map(Robot::key).collect(Collectors.joining(","));
        return new Matchup(
                challenger, pairing, conditions, Digest.ofText(challenger.key() + "|" + opponents + "|" + conditions));
    }
}
