package hardpoint.lab.results;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.stats.Interval;
import org.junit.jupiter.api.Test;

class ResultRowTest {
    @Test
    void eachEndOfADifferenceComesFromTheEndsThatPushItThatWay() {
        Interval a = Interval.between(87, 90, 95);
        Interval b = Interval.between(68, 80, 84);

        assertThat(ResultRow.difference(a, b)).isEqualTo(Interval.between(10 - 5, 10, 10 + 13));
    }

    @Test
    void oneBattleGivesADifferenceButNoInterval() {
        assertThat(ResultRow.difference(new Interval(60, null), new Interval(70, 2.0)))
                .isEqualTo(new Interval(-10, null));
    }
}
