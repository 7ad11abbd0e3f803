package hardpoint.kernel.world;

import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.api.Team;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import robocode.Bullet;

/** The teammates, as their reports show them. It keeps them apart from the enemies. */
final class TeamModel implements Team {
    /** A report that is older tells too little, and may be of an enemy that has died since. */
    private static final int MAX_REPORT_AGE = 2;
    /** A skipped turn can hide a death, which then shows only in the silence. */
    private static final int MAX_SILENCE = 20;

    private final Arena arena;
    private final Map<String, Mate> heard = new TreeMap<>();
    private final Set<String> dead = new HashSet<>();
    private final List<Bullet> bullets = new ArrayList<>();
    private final List<Event.Report> reports = new ArrayList<>();
    private final List<String> outbox = new ArrayList<>();
    private String self = "";
    private List<String> names = List.of();
    private List<Mate> mates = List.of();
    private int living;

    TeamModel(Arena arena) {
        this.arena = arena;
    }

    /** Returns the observation as a lone robot would have it: without scans of teammates, which it does not count. */
    Observation update(Observation observation, boolean newRound) {
        if (newRound) {
            heard.clear();
            dead.clear();
            bullets.clear();
            for (Event event : observation.events()) {
                if (event instanceof Event.Teammates team) {
                    self = team.self();
                    names = team.names();
                }
            }
        }
        if (names.isEmpty()) {
            return observation;
        }
        int time = observation.time();
        reports.clear();
        outbox.clear();
        List<Event> events = new ArrayList<>();
        for (Event event : observation.events()) {
            if (event instanceof Event.Report report) {
                take(report, observation);
            } else if (isAboutEnemies(event) && !(event instanceof Event.Teammates)) {
                events.add(event);
            }
        }
        events.forEach(this::account);
        heard.values()
                .removeIf(
                        mate -> dead.contains(mate.name()) || time - mate.last().time() > MAX_SILENCE);
        bullets.removeIf(bullet -> arena.clearance(bullet.at(time)) < -Physics.HALF_WIDTH);
        mates = List.copyOf(heard.values());
        living = time > MAX_SILENCE
                ? mates.size()
                : (int) names.stream().filter(name -> !dead.contains(name)).count();
        return observation.with(Math.max(0, observation.others() - living), events);
    }

    private boolean isAboutEnemies(Event event) {
        return !(event instanceof Event.Scan scan && (names.contains(scan.name()) || dead.contains(scan.name())));
    }

    private void take(Event.Report report, Observation now) {
        Observation seen = report.seen();
        int age = now.time() - seen.time();
        Mate known = heard.get(report.sender());
        if (!names.contains(report.sender())
                || seen.round() != now.round()
                || age < 1
                || (known != null && known.last().time() > seen.time())) {
            return;
        }
        Orders orders = report.orders();
        Snapshot next = ScanInterpolator.extend(
                known == null ? null : known.last(),
                seen.time() + 1,
                seen.body().next(orders.drive(), arena),
                seen.energy() - orders.fire());
        heard.put(
                report.sender(),
                new Mate(report.sender(), next, seen.gunHeading() + orders.gunTurn(), report.target()));
        if (orders.fire() > 0) {
            bullets.add(new Bullet(seen.body(), seen.time(), seen.gunHeading(), orders.fire()));
        }
        seen.events().forEach(this::account);
        if (age <= MAX_REPORT_AGE) {
            reports.add(report);
        }
    }

    private void account(Event event) {
        if (event instanceof Event.Death death) {
            dead.add(death.name());
        } else if (event instanceof Event.BulletHit hit) {
            end(hit.bullet());
        } else if (event instanceof Event.BulletHitBullet met) {
            end(met.ours());
        }
    }

    private void end(Event.Bullet seen) {
        bullets.removeIf(bullet -> bullet.heading() == seen.heading());
    }

    /** Hands over what teammates saw of the enemies, with the time at which they saw it. */
    void relay(ObjIntConsumer<Event> receiver) {
        // A scan's energy can be read only once every hit of its turn is known.
        for (boolean scans : new boolean[] {false, true}) {
            for (Event.Report report : reports) {
                for (Event event : report.seen().events()) {
                    if (event instanceof Event.Scan == scans && isAboutEnemies(event)) {
                        receiver.accept(event, report.seen().time());
                    }
                }
            }
        }
    }

    Event.Report report(Observation seen, Orders orders, String target) {
        return new Event.Report(self, seen, orders, target, List.copyOf(outbox));
    }

    int living() {
        return living;
    }

    @Override
    public int size() {
        return names.size() + 1;
    }

    @Override
    public List<Mate> mates() {
        return mates;
    }

    @Override
    public int place() {
        return (int)
                mates.stream().filter(mate -> mate.name().compareTo(self) < 0).count();
    }

    @Override
    public List<Bullet> bullets() {
        return Collections.unmodifiableList(bullets);
    }

    @Override
    public List<Message> received() {
        return reports.stream()
                .flatMap(report -> report.messages().stream().map(text -> new Message(report.sender(), text)))
                .toList();
    }

    @Override
    public void send(String text) {
        if (text.length() > MAX_MESSAGE_LENGTH || outbox.size() == MAX_MESSAGES_A_TURN) {
            throw new IllegalArgumentException("a robot may send " + MAX_MESSAGES_A_TURN + " messages a turn, of "
                    + MAX_MESSAGE_LENGTH + " characters each");
        }
        outbox.add(text);
    }
}
