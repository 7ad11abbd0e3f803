package hardpoint.robot;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.nio.ByteBuffer;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TurnCodecTest {
    @Property(seed = "9", tries = 200)
    void everyKindOfEventSurvivesToTheLastBit(
            @ForAll double number, @ForAll @net.jqwik.api.constraints.AlphaChars String name) {
        Body body = new Body(number, 2, 3, 4);
        Event.Bullet bullet = new Event.Bullet(5, 6, number, 8);
        List<Event> events = List.of(
                new Event.Scan(name, body, 9, true),
                new Event.BulletHit("é" + name, bullet),
                new Event.HitByBullet(name, bullet),
                new Event.BulletHitBullet(bullet, name, new Event.Bullet(1, 2, 3, 4)),
                new Event.HitRobot(name, true),
                new Event.WallHit(),
                new Event.Death(name));
        TurnCodec.Turn turn = new TurnCodec.Turn(
                new Observation(1, 2, body, 3, 4, 5, 6, 7, events),
                new Orders(new Drive(1, number, 3), 4, 5, 6, 7, true, 62));
        ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
        TurnCodec.write(buffer, turn);

        assertThat(new TurnCodec().read(buffer.flip())).isEqualTo(turn);
        assertThat(buffer.remaining()).isZero();
    }
}
