package hardpoint.lab.league;

import hardpoint.assembly.UserError;
import hardpoint.worker.BattleRequest;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The battles of one season, and how they add up.
 *
 * @param testBed null unless it stands for a rumble
 */
public record League(
        String name,
        Scoring scoring,
        List<Line> lines,
        @Nullable TestBed testBed) {
    public static final int STANDARD_ROUNDS = 35;
    public static final int MAX_ROUNDS = 10_000;
    static final int MAX_OPPONENTS = 63;
    public static final int MIN_FIELD_SIDE = 400;
    public static final int MAX_FIELD_SIDE = 5000;

    /**
     * One battle: a duel, or a melee if there are several opponents.
     *
     * @param group empty if it is in none
     */
    public record Line(List<String> opponents, String group, BattleRequest.Rules rules) {
        /** With TeamRumble's settings. */
        public static Line ofTeams(List<String> opponents) {
            return new Line(opponents, "", new BattleRequest.Rules(10, 1200, 1200, false));
        }

        /** With RoboRumble's settings for a duel or a melee. */
        public static Line standard(List<String> opponents) {
            boolean melee = opponents.size() > 1;
            return new Line(
                    opponents,
                    "",
                    new BattleRequest.Rules(STANDARD_ROUNDS, melee ? 1000 : 800, melee ? 1000 : 600, false));
        }
    }

    public League {
        if (scoring == Scoring.MOVEMENT_CHALLENGE
                && lines.stream().anyMatch(line -> line.opponents().size() > 1)) {
            throw new UserError(name + ": a movement challenge cannot have melee lines");
        }
    }

    public League(String name, Scoring scoring, List<Line> lines) {
        this(name, scoring, lines, null);
    }

    public League scoredAs(Scoring other) {
        return new League(name, other, lines, testBed);
    }

    public League withRounds(int rounds) {
        return withRules(rules -> rules.withRounds(rounds));
    }

    public League withRules(UnaryOperator<BattleRequest.Rules> change) {
        return new League(
                name,
                scoring,
                lines.stream()
                        .map(line -> new Line(line.opponents, line.group, change.apply(line.rules)))
                        .toList(),
                testBed);
    }
}
