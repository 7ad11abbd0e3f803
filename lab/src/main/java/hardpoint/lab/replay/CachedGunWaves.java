package hardpoint.lab.replay;

import hardpoint.api.Arena;
import hardpoint.api.Gun;
import hardpoint.api.Observer;
import hardpoint.api.Snapshot;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Wiring;
import hardpoint.robot.TurnCodec;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a gun is told and asked in one duel, worked out once so that many guns can run over it. */
public final class CachedGunWaves {
    /** One call to the gun: {@code aim} along the visit's wave, or {@code learn} from the visit. */
    private static final class Call {
        final @Nullable Wave aimed;
        /** For an aim, null until its shot has been scored. */
        @Nullable
        Visit visit;

        int round;
        int turn;

        Call(@Nullable Wave aimed, @Nullable Visit visit) {
            this.aimed = aimed;
            this.visit = visit;
        }
    }

    private final Arena arena;
    private final long seed;
    private final List<Call> calls = new ArrayList<>();

    public CachedGunWaves(Recording recording) {
        arena = recording.arena();
        seed = recording.seed();
        Collector collector = new Collector();
        PartSetPlan parts = PartSetPlan.ofGuns(List.of(new PartPlan("gun", "gun", true, List.of())), 0);
        Replayer.ofParts(parts, (id, arguments) -> collector, Optional.empty()).replay(recording, collector);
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
            Gun gun =
                    PartCalls.ask(plan.name(), 0, 0, () -> (Gun) ConstructorArguments.make(wiring, arena, seed, plan));
            HitCounts hits = new HitCounts(arena.rounds());
            for (Call call : calls) {
                progress.run();
                Visit visit = Objects.requireNonNull(call.visit);
                Wave wave = call.aimed;
                if (wave == null) {
                    PartCalls.tell(plan.name(), call.round, call.turn, () -> gun.learn(visit));
                } else {
                    hits.add(
                            call.round,
                            visit.wouldHit(PartCalls.ask(plan.name(), call.round, call.turn, () -> gun.aim(wave))));
                }
            }
            return hits;
        });
    }

    /** Stands in for the gun, and notes each call. */
    private final class Collector implements Gun, Replayer.Watcher {
        private final IdentityHashMap<Snapshot, Call> aims = new IdentityHashMap<>();
        private int round;
        private int turn;

        @Override
        public double aim(Wave wave) {
            aims.put(wave.target(), add(new Call(wave, null)));
            return wave.bearing();
        }

        @Override
        public void learn(Visit visit) {
            add(new Call(null, visit));
        }

        private Call add(Call call) {
            call.round = round;
            call.turn = turn;
            calls.add(call);
            return call;
        }

        @Override
        public void scored(World world, Visit visit, List<String> guns, double[] angles) {
            Call call = Objects.requireNonNull(aims.get(visit.wave().target()));
            call.visit = visit;
            call.round = world.round();
        }

        @Override
        public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
            round = world.round();
            turn = world.time() + 1;
        }
    }
}
