package hardpoint.plugins.ensemble;

import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Lineup;
import hardpoint.api.MemberStats;
import hardpoint.api.Observer;
import hardpoint.api.Remembering;
import hardpoint.api.Setting;
import hardpoint.api.Span;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import hardpoint.toolkit.AngleChooser;
import hardpoint.toolkit.Bins;
import hardpoint.toolkit.Escape;
import hardpoint.toolkit.Frame;
import hardpoint.toolkit.HitChanceGun;
import hardpoint.toolkit.ShadowAdvice;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.pf4j.Extension;

/**
 * Combines the hit chances of several guns with the danger that a surfer would see in our bullets. It is a form of
 * crowd targeting (https://robowiki.net/wiki/Crowd_Targeting), whose weights are learned from the real shots.
 */
@Extension
@Id(
        value = "ensemble",
        summary = "Combines the hit chances of several guns, and learns to aim where a surfer sees no danger.")
public final class EnsembleGun implements Gun, Remembering {
    public record Settings(
            @Setting(
                    byDefault = "knn, neural-pair",
                    refuses = Observer.class,
                    meaning = "The guns whose hit chances are combined.")
            Lineup<HitChanceGun> guns,

            @Setting(
                    byDefault = "nearest-danger",
                    meaning = "Danger models that are shown our bullets, as a surfer's would be.")
            Lineup<DangerModel> models,

            @Setting(
                    byDefault = "0.3, 0",
                    forMembersOf = {"guns", "models"},
                    min = -5,
                    max = 5,
                    tunable = false,
                    meaning =
                            "The members' starting weights, by name. Any other gun starts at 0.3, and any other model at 0.")
            List<Double> start,

            @Setting(byDefault = "0.02", min = 0.001, max = 0.2, meaning = "The first learning rate of the weights.")
            double rate,

            @Setting(
                    byDefault = "0",
                    min = 0,
                    max = 4,
                    tunable = false,
                    meaning = "Active bullet shadowing: how much hit chance to give up for a shadow on the surfer's "
                            + "route. 0 turns this off.")
            double shelter) {}

    private static final Bins BINS = new Bins(101);
    /** Added to a gun's hit chance, so that no one gun can rule a guess factor out. */
    private static final double MIN_HIT_CHANCE = 0.04;
    /** Brings a model's probability in one bin to about the size of the guns' ratings. */
    private static final double DANGER_SCALE = 0.4 * Density.BINS;
    /** A robot seldom gets past this share of its escape angle, since it has to speed up or turn first. */
    private static final double USUAL_REACH = 0.85;

    private static final double PAST_REACH_RATING = -5;

    /** Asking the members is slow, and the gun can turn from head-on to all but the widest angles in this time. */
    private static final int AIMING_TURNS = 2;

    private record Aim(float[][] ratings, double angle) {}

    private final Settings settings;
    private final List<HitChanceGun> guns;
    private final List<DangerModel> models;
    private final AngleChooser chooser;
    private final Map<Integer, Aim> aimsByFireTime = new HashMap<>();
    private final long[] nanos;
    private OpinionPool pool;

    @Inject
    public EnsembleGun(Settings settings, ShadowAdvice advice, RandomGenerator random) {
        this.settings = settings;
        guns = settings.guns().create();
        models = settings.models().create();
        chooser = new AngleChooser(settings.shelter(), advice, random);
        nanos = new long[guns.size() + models.size()];
        double[] weights = new double[nanos.length + 1];
        for (int member = 0;
                member < Math.min(weights.length - 1, settings.start().size());
                member++) {
            weights[member] = settings.start().get(member);
        }
        weights[weights.length - 1] = 1;
        pool = new OpinionPool(weights, settings.rate());
    }

    @Override
    public double aim(Wave wave) {
        if (wave.trigger().turnsUntilCool() >= AIMING_TURNS) {
            return wave.bearing();
        }
        float[][] ratings = ratings(wave);
        double[] probabilities = pool.probabilities(ratings);
        double angle =
                chooser.choose(wave, peak(probabilities), guessFactor -> probabilities[BINS.indexOf(guessFactor)]);
        if (wave.trigger().turnsUntilCool() == 0) {
            aimsByFireTime.put(wave.fireTime(), new Aim(ratings, angle));
        }
        return angle;
    }

    /** A row for each gun, for each model, and last for the edge of the target's reach. */
    private float[][] ratings(Wave wave) {
        List<float[]> rows = new ArrayList<>();
        eachGun(gun -> {
            DoubleUnaryOperator chances = gun.hitChances(wave);
            rows.add(row(guessFactor -> Math.log(chances.applyAsDouble(guessFactor) + MIN_HIT_CHANCE)));
        });
        Situation situation = Situation.of(wave);
        eachModel(model -> {
            Density danger = model.predict(situation);
            rows.add(row(guessFactor -> DANGER_SCALE * danger.at(guessFactor)));
        });
        Frame frame = Frame.ofReach(Escape.range(wave));
        rows.add(row(guessFactor -> PAST_REACH_RATING
                * Math.max(
                        0, Math.abs(frame.toOutcome(Span.around(guessFactor, 0)).middle()) - USUAL_REACH)));
        return rows.toArray(float[][]::new);
    }

    private void eachGun(Consumer<HitChanceGun> action) {
        timed(guns, 0, action);
    }

    private void eachModel(Consumer<DangerModel> action) {
        timed(models, guns.size(), action);
    }

    private <T> void timed(List<T> members, int first, Consumer<T> action) {
        long time = System.nanoTime();
        for (int member = 0; member < members.size(); member++) {
            long start = time;
            action.accept(members.get(member));
            time = System.nanoTime();
            nanos[first + member] += time - start;
        }
    }

    @Override
    public List<MemberStats> memberStats() {
        List<String> names = new ArrayList<>(settings.guns().names());
        names.addAll(settings.models().names());
        return IntStream.range(0, nanos.length)
                .mapToObj(member -> new MemberStats(names.get(member), pool.weight(member), nanos[member]))
                .toList();
    }

    private static float[] row(DoubleUnaryOperator rating) {
        float[] row = new float[BINS.count()];
        for (int bin = 0; bin < row.length; bin++) {
            row[bin] = (float) rating.applyAsDouble(BINS.guessFactorOf(bin));
        }
        return row;
    }

    /** Each bin counts with its neighbours, so that the aim is at the middle of a plateau. Ties go to head-on. */
    private static double peak(double[] probabilities) {
        int best = BINS.indexOf(0);
        for (int bin = 1; bin < probabilities.length - 1; bin++) {
            best = smoothed(probabilities, bin) > smoothed(probabilities, best) ? bin : best;
        }
        return BINS.guessFactorOf(best);
    }

    private static double smoothed(double[] probabilities, int bin) {
        return probabilities[bin - 1] + probabilities[bin] + probabilities[bin + 1];
    }

    @Override
    public void learn(Visit visit) {
        eachGun(gun -> gun.learn(visit));
        Aim aim = aimsByFireTime.remove(visit.wave().fireTime());
        if (aim == null || !visit.real() || visit.wave().target().energy() == 0) {
            return;
        }
        pool.learn(
                aim.ratings,
                BINS.indexOf(visit.covered().low()),
                BINS.indexOf(visit.covered().high()));
        Situation situation = Situation.of(visit.wave());
        // Another gun may have fired the bullet, which then hit at an angle that is not known exactly.
        double bullet = visit.fate() == Fate.HIT && !visit.wouldHit(aim.angle)
                ? visit.guessFactor()
                : visit.wave().guessFactorOf(aim.angle);
        eachModel(model -> {
            if (visit.fate() == Fate.HIT || visit.fate() == Fate.SHOT_DOWN) {
                model.sawBullet(situation, bullet);
            }
            model.visited(situation, visit);
        });
    }

    @Override
    public Map<String, Remembering> members() {
        Map<String, Remembering> members = new LinkedHashMap<>();
        for (int gun = 0; gun < guns.size(); gun++) {
            if (guns.get(gun) instanceof Remembering remembering) {
                members.put(settings.guns().names().get(gun), remembering);
            }
        }
        return members;
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        pool.save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        pool = pool.read(in);
    }
}
