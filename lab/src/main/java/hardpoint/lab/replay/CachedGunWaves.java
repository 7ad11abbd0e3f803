package hardpoint.lab.replay;

import hardpoint.api.Arena;
import hardpoint.api.Gun;
import hardpoint.api.Observer;
import hardpoint.api.Snapshot;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that a gun is told and asked about one enemy in one battle, worked out once so that many guns can run over it. */
public final class CachedGunWaves {
    /** A question: which way along this wave? Its visit and round are known once the shot has been scored. */
    private static final class Question {
        final Wave wave;

        @Nullable
        Visit visit;

        int round;

        Question(Wave wave) {
            this.wave = wave;
        }
    }

    private final Arena arena;
    private final long seed;
    private final int turns;
    /** Questions and visits, in the order in which a gun meets them. */
    private final List<Object> steps = new ArrayList<>();

    private CachedGunWaves(Recording recording) {
        arena = recording.arena();
        seed = recording.seed();
        turns = recording.turnCount();
    }

    public int turns() {
        return turns;
    }

    /** Whether a part is a gun that needs to see nothing but its waves. */
    public static boolean suits(Class<?> part) {
        return Gun.class.isAssignableFrom(part) && !Observer.class.isAssignableFrom(part);
    }

    /** One tape for each enemy in the recording. */
    public static List<CachedGunWaves> cut(Recording recording) {
        List<CachedGunWaves> tapes = new ArrayList<>();
        IdentityHashMap<Snapshot, Question> asked = new IdentityHashMap<>();
        Supplier<Gun> listener = () -> {
            CachedGunWaves tape = new CachedGunWaves(recording);
            tapes.add(tape);
            return new Gun() {
                @Override
                public double aim(Wave wave) {
                    Question question = new Question(wave);
                    asked.put(wave.target(), question);
                    tape.steps.add(question);
                    return wave.bearing();
                }

                @Override
                public void learn(Visit visit) {
                    tape.steps.add(visit);
                }
            };
        };
        Replayer.ofGun(Optional.of(listener)).replay(recording, new Replayer.Watcher() {
            @Override
            public void scored(World world, Visit visit, List<String> guns, double[] aims) {
                Question question =
                        Objects.requireNonNull(asked.get(visit.wave().target()));
                question.visit = visit;
                question.round = world.round();
            }
        });
        tapes.forEach(tape -> tape.steps.removeIf(step -> step instanceof Question question && question.visit == null));
        return tapes;
    }

    public HitCounts play(Wiring wiring, PartPlan plan) {
        HitCounts hits = new HitCounts(arena.rounds());
        Watchdog.run(beat -> play((Gun) ConstructorArguments.make(wiring, arena, seed, plan), hits, beat));
        return hits;
    }

    private void play(Gun gun, HitCounts hits, Runnable beat) {
        for (Object step : steps) {
            beat.run();
            if (step instanceof Visit visit) {
                gun.learn(visit);
            } else if (step instanceof Question question && question.visit != null) {
                hits.add(question.round, question.visit.wouldHit(gun.aim(question.wave)));
            }
        }
    }
}
