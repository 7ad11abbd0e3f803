package hardpoint.robot;

import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** One turn as bytes, exact to the last bit. This layout is part of the recording format. */
public final class TurnCodec {
    /** What the robot saw, and what it then did. */
    public record Turn(Observation observation, Orders orders) {}

    private static final byte SCAN = 0;
    private static final byte BULLET_HIT = 1;
    private static final byte HIT_BY_BULLET = 2;
    private static final byte BULLET_HIT_BULLET = 3;
    private static final byte HIT_ROBOT = 4;
    private static final byte WALL_HIT = 5;
    private static final byte DEATH = 6;
    private static final byte TEAMMATES = 7;
    private static final byte REPORT = 8;

    private byte[] lastNameBytes = new byte[0];
    private String lastName = "";

    public static void write(ByteBuffer out, Turn turn) {
        Observation seen = turn.observation();
        out.putInt(seen.round()).putInt(seen.time());
        putBody(out, seen.body()).putDouble(seen.energy());
        out.putDouble(seen.gunHeading()).putDouble(seen.gunHeat()).putDouble(seen.radarHeading());
        out.putShort((short) seen.others()).putShort((short) seen.events().size());
        seen.events().forEach(event -> putEvent(out, event));
        Orders orders = turn.orders();
        out.putDouble(orders.drive().turn())
                .putDouble(orders.drive().distance())
                .putDouble(orders.drive().maxSpeed());
        out.putDouble(orders.gunTurn()).putDouble(orders.radarTurn());
        out.putDouble(orders.fire()).putDouble(orders.nextPower());
        out.put((byte) (2 * (orders.target() + 1) + (orders.byTactic() ? 1 : 0)));
    }

    private static void putEvent(ByteBuffer out, Event event) {
        if (event instanceof Event.Scan scan) {
            putFlag(putBody(putName(out.put(SCAN), scan.name()), scan.body()).putDouble(scan.energy()), scan.sentry());
        } else if (event instanceof Event.BulletHit hit) {
            putBullet(putName(out.put(BULLET_HIT), hit.victim()), hit.bullet());
        } else if (event instanceof Event.HitByBullet hit) {
            putBullet(putName(out.put(HIT_BY_BULLET), hit.shooter()), hit.bullet());
        } else if (event instanceof Event.BulletHitBullet met) {
            putBullet(putName(putBullet(out.put(BULLET_HIT_BULLET), met.ours()), met.shooter()), met.theirs());
        } else if (event instanceof Event.HitRobot ram) {
            putFlag(putName(out.put(HIT_ROBOT), ram.other()), ram.ourFault());
        } else if (event instanceof Event.Death death) {
            putName(out.put(DEATH), death.name());
        } else if (event instanceof Event.Teammates team) {
            putNames(putName(out.put(TEAMMATES), team.self()), team.names());
        } else if (event instanceof Event.Report report) {
            writeReport(putName(out.put(REPORT), report.sender()), report);
        } else {
            out.put(WALL_HIT);
        }
    }

    /** All but its sender. */
    static void writeReport(ByteBuffer out, Event.Report report) {
        write(out, new Turn(report.seen(), report.orders()));
        putNames(putName(out, report.target()), report.messages());
    }

    private static void putNames(ByteBuffer out, List<String> names) {
        out.putShort((short) names.size());
        names.forEach(name -> putName(out, name));
    }

    private static ByteBuffer putBody(ByteBuffer out, Body body) {
        return out.putDouble(body.x())
                .putDouble(body.y())
                .putDouble(body.heading())
                .putDouble(body.velocity());
    }

    private static ByteBuffer putBullet(ByteBuffer out, Event.Bullet bullet) {
        return out.putDouble(bullet.x())
                .putDouble(bullet.y())
                .putDouble(bullet.heading())
                .putDouble(bullet.power());
    }

    private static ByteBuffer putName(ByteBuffer out, String name) {
        byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
        return out.putShort((short) bytes.length).put(bytes);
    }

    private static void putFlag(ByteBuffer out, boolean flag) {
        out.put((byte) (flag ? 1 : 0));
    }

    /** Reads the next turn from a buffer that is backed by an array. */
    public Turn read(ByteBuffer in) {
        Observation seen = new Observation(
                in.getInt(),
                in.getInt(),
                body(in),
                in.getDouble(),
                in.getDouble(),
                in.getDouble(),
                in.getDouble(),
                in.getShort(),
                events(in));
        return new Turn(seen, orders(in));
    }

    private static Orders orders(ByteBuffer in) {
        Drive drive = new Drive(in.getDouble(), in.getDouble(), in.getDouble());
        double gunTurn = in.getDouble();
        double radarTurn = in.getDouble();
        double fire = in.getDouble();
        double nextPower = in.getDouble();
        int command = Byte.toUnsignedInt(in.get());
        return new Orders(drive, gunTurn, radarTurn, fire, nextPower, command % 2 == 1, command / 2 - 1);
    }

    private List<Event> events(ByteBuffer in) {
        Event[] events = new Event[in.getShort()];
        for (int index = 0; index < events.length; index++) {
            events[index] = switch (in.get()) {
                case SCAN -> new Event.Scan(name(in), body(in), in.getDouble(), in.get() != 0);
                case BULLET_HIT -> new Event.BulletHit(name(in), bullet(in));
                case HIT_BY_BULLET -> new Event.HitByBullet(name(in), bullet(in));
                case BULLET_HIT_BULLET -> new Event.BulletHitBullet(bullet(in), name(in), bullet(in));
                case HIT_ROBOT -> new Event.HitRobot(name(in), in.get() != 0);
                case WALL_HIT -> new Event.WallHit();
                case DEATH -> new Event.Death(name(in));
                case TEAMMATES -> new Event.Teammates(name(in), names(in));
                case REPORT -> readReport(name(in), in);
                default -> throw new IllegalArgumentException("unknown kind of event");
            };
        }
        return Arrays.asList(events);
    }

    Event.Report readReport(String sender, ByteBuffer in) {
        Turn turn = read(in);
        return new Event.Report(sender, turn.observation(), turn.orders(), name(in), names(in));
    }

    private List<String> names(ByteBuffer in) {
        String[] names = new String[in.getShort()];
        Arrays.setAll(names, index -> name(in));
        return Arrays.asList(names);
    }

    private static Body body(ByteBuffer in) {
        return new Body(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
    }

    private static Event.Bullet bullet(ByteBuffer in) {
        return new Event.Bullet(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
    }

    /** A duel names the same robot every turn, so the last name is kept. */
    private String name(ByteBuffer in) {
        int length = in.getShort();
        int start = in.arrayOffset() + in.position();
        in.position(in.position() + length);
        if (!Arrays.equals(in.array(), start, start + length, lastNameBytes, 0, lastNameBytes.length)) {
            lastNameBytes = Arrays.copyOfRange(in.array(), start, start + length);
            lastName = new String(lastNameBytes, StandardCharsets.UTF_8);
        }
        return lastName;
    }
}
