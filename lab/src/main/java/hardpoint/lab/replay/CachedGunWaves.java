package hardpoint.lab.replay;

import hardpoint.api.Arena;
import hardpoint.api.Observer;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The waves of one duel, held in memory so that many guns can run over them. A gun learns from every wave, but is asked
 * only for the shots that are scored.
 */
public final class CachedGunWaves {
    /** One call to the gun: {@code aim} along the visit's wave, or {@code learn} from the visit. */
    private static final class Call {
        final @Nullable Wave aimed;
        final int round;
        final int turn;

        /** For an aim, null until its shot has been scored. */
        @Nullable
        Visit visit;

        Call(@Nullable Wave aimed, @Nullable Visit visit, int round, int turn) {
            this.aimed = aimed;
            this.visit = visit;
            this.round = round;
            this.turn = turn;
        }
    }

    private final Arena arena;
    private final long seed;
    private final String enemy;
    private final List<Call> calls = new ArrayList<>();

    public CachedGunWaves(Recording recording) {
        arena = recording.arena();
        seed = recording.seed();
        enemy = GunCallCollector.collect(recording, new Lister()).onlyEnemy().orElse(recording.opponent());
        calls.removeIf(call -> call.visit == null);
    }

    /** Whether the waves are all that this gun needs: it has one enemy, watches no turns and restores no memory. */
    public static boolean suffice(Class<?> gun, Opposition opposition, LoadoutTable table) {
        return !Observer.class.isAssignableFrom(gun)
                && opposition.duelEnemy().isPresent()
                && table.variant().memory().length == 0;
    }

    public HitCounts play(Wiring wiring, PartPlan plan) {
        return Watchdog.call(progress -> {
            DirectGun gun = new DirectGun(wiring, plan, arena, seed, enemy);
            HitCounts hits = new HitCounts(arena.rounds());
            for (Call call : calls) {
                progress.run();
                Visit visit = Objects.requireNonNull(call.visit);
                if (call.aimed == null) {
                    gun.learn(visit, call.round, call.turn);
                } else {
                    hits.add(call.round, visit.wouldHit(gun.aim(call.aimed, call.round, call.turn)));
                }
            }
            return hits;
        });
    }

    private final class Lister implements GunCalls {
        private final List<Call> aims = new ArrayList<>();
        private int round;
        private int turn;

        @Override
        public void turn(int newRound, int time) {
            if (newRound != round) {
                aims.clear();
            }
            round = newRound;
            turn = time;
        }

        @Override
        public void aim(Wave wave, double gunHeading, double recordedGunTurn) {
            Call call = new Call(wave, null, round, turn);
            aims.add(call);
            calls.add(call);
        }

        @Override
        public void fired() {}

        @Override
        public void passed(Visit visit, int aim) {
            if (aim != UNSCORED) {
                aims.get(aim).visit = visit;
            }
            calls.add(new Call(null, visit, round, turn));
        }
    }
}
