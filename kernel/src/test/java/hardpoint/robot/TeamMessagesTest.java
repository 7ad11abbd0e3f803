package hardpoint.robot;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Team;
import hardpoint.api.World;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TeamMessagesTest {
    private static final Body BODY = new Body(100, 200, 1, 8);
    private static final Event.Report REPORT = new Event.Report(
            "a.Mate (2)",
            new Observation(
                    0,
                    7,
                    BODY,
                    99,
                    2,
                    0,
                    3,
                    1,
                    List.of(new Event.Scan("b.Enemy", new Body(900, 900, 0, 0), 80, false))),
            new Orders(Drive.STILL, 0.1, 0.2, 2, 2, false, 0),
            "b.Enemy",
            List.of("h\u00e9llo"));

    @Test
    void aReportArrivesWholeAndAnythingElseIsIgnored() {
        TeamMessages messages = new TeamMessages();
        byte[] bytes = messages.pack(REPORT);
        byte[] flipped = bytes.clone();
        flipped[20]++;

        assertThat(messages.unpack("a.Mate (2)", bytes)).contains(REPORT);
        assertThat(Stream.of(flipped, Arrays.copyOf(bytes, 50), new byte[0], new byte[8], "text", null))
                .allMatch(other -> messages.unpack("a.Mate (2)", other).isEmpty());
    }

    @Test
    void aTeammatesScanShowsAnEnemyThatOurRadarNeverSaw() {
        Kernel kernel = new Kernel(
                Plan.of(PartSetPlan.ofGuns(List.of(), 0)),
                (id, arguments) -> id,
                new Arena(1200, 1200, 0.1, 1),
                0,
                VirtualBulletListener.NONE);
        Body me = new Body(500, 500, 0, 0);
        kernel.turn(new Observation(
                0, 7, me, 100, 0, 0, 0, 2, List.of(new Event.Teammates("a.Mate (1)", List.of("a.Mate (2)")))));

        kernel.turn(new Observation(
                0, 8, me, 100, 0, 0, 0, 2, List.of(REPORT, new Event.Scan("a.Mate (2)", BODY, 97, false))));

        World world = kernel.world();
        assertThat(world.others()).isOne();
        assertThat(world.enemies())
                .singleElement()
                .matches(enemy -> enemy.name().equals("b.Enemy") && enemy.last().time() == 7);
        assertThat(world.team().bullets()).containsExactly(new Team.Bullet(BODY, 7, 2, 2));
        assertThat(world.team().mates().get(0).last().body()).isEqualTo(BODY.next(Drive.STILL, world.arena()));
    }
}
