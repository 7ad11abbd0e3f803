package hardpoint.lab.tune;

import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.CachedGunWaves;
import hardpoint.lab.replay.HitCounts;
import hardpoint.lab.replay.LoadoutTable;
import hardpoint.lab.replay.Opposition;
import hardpoint.lab.replay.PluginLoader;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Interval;
import hardpoint.plan.Plan;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Scores one gun by its hit rate over recordings. */
public final class ReplayObjective implements Objective {
    private static final int BYTES_A_CACHED_TURN = 500;

    /** One recording, ready for any settings of the gun. */
    private record Replay(int turns, Function<Plan, HitCounts> hits) {}

    private final TunedPart gun;
    private final PluginLoader plugins;
    private final Tasks tasks;
    private final HoldoutSplit<Replay> replays;

    public ReplayObjective(TunedPart gun, List<RecordedBattle> battles, Tasks tasks) {
        this.gun = gun;
        this.tasks = tasks;
        plugins = new PluginLoader(gun.base());
        AtomicLong bytes = new AtomicLong();
        replays = HoldoutSplit.of(tasks.map(
                battles,
                battle -> gun.tableFor(battle.opposition())
                        .filter(table ->
                                table.gun(gun.name(), gun.base().catalog()).isPresent())
                        .flatMap(table -> prepare(battle, table, bytes))));
    }

    private Optional<Replay> prepare(RecordedBattle battle, LoadoutTable table, AtomicLong bytes) {
        Recording recording = Recording.read(battle.file());
        Opposition opposition = battle.opposition();
        boolean cached = CachedGunWaves.suffice(gun.extension().type(), opposition, table);
        long size = cached
                ? (long) recording.turnCount() * BYTES_A_CACHED_TURN
                : recording.turns().capacity();
        if (bytes.addAndGet(size) > Runtime.getRuntime().maxMemory()) {
            throw new UserError("these recordings do not fit in memory; use fewer, or set JDK_JAVA_OPTIONS=-Xmx16g");
        }
        Function<Plan, LoadoutTable> tableIn =
                plan -> opposition.tableWith(plan, gun.name()).orElseThrow();
        Function<Plan, HitCounts> hits;
        if (cached) {
            CachedGunWaves waves = new CachedGunWaves(recording);
            hits = plan -> waves.play(
                    plugins.newBattle(), tableIn.apply(plan).part(gun.name()).orElseThrow());
        } else {
            hits = plan -> throughKernel(recording, tableIn.apply(plan));
        }
        // Which shots count does not depend on the settings.
        return Optional.of(new Replay(recording.turnCount(), hits))
                .filter(replay -> replay.hits.apply(gun.base().plan()).shots() > 0);
    }

    private HitCounts throughKernel(Recording recording, LoadoutTable table) {
        HitCounts hits = new HitCounts(recording.arena().rounds());
        Replayer.ofGun(table, gun.name(), plugins.newBattle()).replay(recording, new Replayer.Watcher() {
            @Override
            public void scored(World world, Visit visit, List<String> guns, double[] aims) {
                hits.add(world.round(), visit.wouldHit(aims[0]));
            }
        });
        return hits;
    }

    @Override
    public double score(Loadout candidate) {
        return hitRates(candidate, replays.search()).stream().collect(Collectors.averagingDouble(rate -> rate));
    }

    @Override
    public boolean isRepeatable() {
        return true;
    }

    @Override
    public Interval confirm(Loadout candidate, Loadout base) {
        List<Double> tuned = hitRates(candidate, replays.keptApart());
        List<Double> untuned = hitRates(base, replays.keptApart());
        return HoldoutSplit.meanGain(
                IntStream.range(0, tuned.size())
                        .mapToObj(index -> tuned.get(index) - untuned.get(index))
                        .toList(),
                Bounds.PERCENT.ofDifference());
    }

    private List<Double> hitRates(Loadout loadout, List<Replay> battles) {
        return tasks.map(battles, replay -> replay.hits.apply(loadout.plan()).percent());
    }

    @Override
    public String describeScore() {
        return replays.search().stream().mapToLong(Replay::turns).sum() + " recorded turns";
    }

    @Override
    public String describeGain() {
        return "points of hit rate, " + replays.describe();
    }
}
