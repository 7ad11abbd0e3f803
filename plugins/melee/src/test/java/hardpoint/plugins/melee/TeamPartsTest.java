package hardpoint.plugins.melee;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.RoundResult;
import hardpoint.api.Team;
import hardpoint.api.World;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TeamPartsTest {
    private static List<Part> member(Part... more) {
        return Stream.concat(
                        Stream.of(
                                new MeleeGun(Defaults.of(MeleeGun.Settings.class)),
                                new FocusTarget(Defaults.of(FocusTarget.Settings.class))),
                        Stream.of(more))
                .toList();
    }

    @Test
    void aTeamThatStandsStillNeverShootsItself() {
        List<RoundResult> rounds = Range.team(
                Stream.generate(TeamPartsTest::member).limit(5).toList(),
                List.of(Mover.still(), Mover.orbiting(), Mover.oscillating(25)),
                3);

        assertThat(rounds).allMatch(round -> round.damageTaken() == 0 && round.damageDealt() > 100);
    }

    @Test
    void membersSeeEachOtherApartFromTheEnemiesAndReadEachOthersMessages() {
        Set<String> seen = new TreeSet<>();
        Supplier<Observer> talker = () -> new Observer() {
            @Override
            public void observe(World world) {
                Team team = world.team();
                team.send("place " + team.place());
                if (world.time() == 5) {
                    seen.add(team.place() + " of " + team.size() + " sees " + world.others() + " and "
                            + world.enemies().size() + ", hears "
                            + team.received().stream().map(Team.Message::text).toList());
                }
            }
        };

        Range.team(List.of(member(talker.get()), member(talker.get())), List.of(Mover.still()), 1);

        assertThat(seen)
                .containsExactly("0 of 2 sees 1 and 1, hears [place 1]", "1 of 2 sees 1 and 1, hears [place 0]");
    }
}
