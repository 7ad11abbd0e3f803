package hardpoint.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
    @Test
    void itGivesTheNumbersOfTheJdksGenerator() {
        assertThat(new SeededRandom(-5, false).doubles(100).toArray())
                .isEqualTo(new Random(-5).doubles(100).toArray());
    }

    @Test
    void itsNameIsTheOneThatRobotsAlreadyBuiltLookFor() {
        assertThat(new SeededRandom(1, true)).hasToString("hardpoint.repeatable");
        assertThat(new SeededRandom(1, false).toString()).isNotEqualTo("hardpoint.repeatable");
    }
}
