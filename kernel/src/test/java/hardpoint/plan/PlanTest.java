package hardpoint.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class PlanTest {
    private static final PartPlan INNER = new PartPlan("inner", "model", false, List.of(SettingValue.of(-0.1)));
    private static final PartPlan OUTER =
            new PartPlan("outer", "gun", true, List.of(new SettingValue(List.of(1.0, 2.0), List.of(INNER))));
    private static final PartSetPlan BASE = PartSetPlan.ofGuns(List.of(OUTER, INNER), 1);
    private static final PartSetPlan BARE = PartSetPlan.ofGuns(List.of(INNER), 2);
    private static final PartSetPlan EXACT = PartSetPlan.ofGuns(List.of(OUTER), 3);

    @Property(seed = "8", tries = 200)
    void aPlanSurvivesPacking(@ForAll @StringLength(max = 200) String opponent, @ForAll List<Integer> colours) {
        Plan plan = new Plan(
                BASE, Optional.of(BARE), Map.of(opponent, new Variant(EXACT, 97.5, new byte[] {1, -2})), colours, true);
        assertThat(PlanReader.read(PlanWriter.write(plan))).isEqualTo(plan);
    }

    @Test
    void anExactVersionWinsOverABareNameAndStrangersGetTheBase() {
        Plan plan = new Plan(
                BASE,
                Optional.empty(),
                Map.of("a.Bot", Variant.of(BARE), "a.Bot 2.0", Variant.of(EXACT)),
                List.of(),
                false);
        assertThat(Stream.of("a.Bot 2.0", "a.Bot 2.0 (2)", "a.Bot 2.0*").map(plan::against))
                .containsOnly(EXACT);
        assertThat(Stream.of("a.Bot", "a.Bot 1.0", "a.Bot (1)").map(plan::against))
                .containsOnly(BARE);
        assertThat(Stream.of("a.Bot2 2.0", "#1").map(plan::against)).containsOnly(BASE);
    }
}
