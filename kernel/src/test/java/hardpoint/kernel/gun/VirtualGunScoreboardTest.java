package hardpoint.kernel.gun;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Fate;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class VirtualGunScoreboardTest {
    private static final List<Integer> BOTH = List.of(0, 1);

    private static Visit visit(Fate fate, double energy) {
        Snapshot target = new Snapshot(0, new Body(400, 500, 0, 0), energy, null);
        return new Visit(
                new Wave(Arena.STANDARD, new Point(400, 100), 1, 2, target, target, new Trigger(0, 0, 0)),
                new Span(-0.1, 0.1),
                fate);
    }

    /** The share of 1,000 shots for which the second gun is chosen, over 200 battles. */
    private static double timeOnSecond(double firstRate, double secondRate) {
        Random random = new Random(1);
        int onSecond = 0;
        for (int battle = 0; battle < 200; battle++) {
            VirtualGunScoreboard board = new VirtualGunScoreboard(2);
            for (int shot = 0; shot < 1000; shot++) {
                int chosen = board.choose(BOTH);
                onSecond += chosen;
                double[] aims = {random.nextDouble() < firstRate ? 0 : 1, random.nextDouble() < secondRate ? 0 : 1};
                board.score(visit(Fate.MISSED, 100), aims, chosen);
            }
        }
        return onSecond / 200_000.0;
    }

    @Test
    void luckSeldomUnseatsTheFirstGun() {
        assertThat(timeOnSecond(0.12, 0.10)).isLessThan(0.05);
    }

    @Test
    void aClearlyBetterGunSoonTakesOver() {
        assertThat(timeOnSecond(0.10, 0.30)).isGreaterThan(0.95);
    }

    @Test
    void onlyRealUninterceptedShotsAtAMovingEnemyCount() {
        assertThat(VirtualGunScoreboard.counts(visit(Fate.MISSED, 100))).isTrue();
        assertThat(VirtualGunScoreboard.counts(visit(Fate.VIRTUAL, 100))).isFalse();
        assertThat(VirtualGunScoreboard.counts(visit(Fate.SHOT_DOWN, 100))).isFalse();
        assertThat(VirtualGunScoreboard.counts(visit(Fate.HIT, 0))).isFalse();
    }
}
