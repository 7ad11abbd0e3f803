package hardpoint.lab.watch;

import com.fasterxml.jackson.annotation.JsonIgnore;
import hardpoint.lab.page.Block;
import hardpoint.lab.page.Page;
import hardpoint.lab.recording.Trace;
import hardpoint.worker.log.BattleLog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One battle as page/player/player.js takes it: an outline that is read at once, and blocks for each round.
 *
 * @param seed as text, since JavaScript's numbers would round it; empty if it is not known
 * @param drivers the movements and tactics that drove
 * @param notes what the page cannot show, and why
 */
public record BattleData(
        String title,
        String seed,
        int season,
        String repeat,
        int width,
        int height,
        List<BattleLog.Participant> robots,
        boolean fromEngine,
        List<String> guns,
        List<String> drivers,
        List<Trace.Counter> counters,
        List<String> notes,
        List<Round> rounds,
        Moment opening,
        @JsonIgnore List<Block> blocks) {
    /**
     * @param won whether our side alone was left
     * @param scoresBefore each robot's score from the earlier rounds
     * @param layerBlocks by part
     */
    public record Round(
            int lastTurn, boolean won, double[] scoresBefore, String block, Map<String, String> layerBlocks) {}

    /** @param number the battle's place among those of its page */
    public static BattleData of(int number, RelivedBattle battle, Moment opening) {
        String id = "battle-" + number;
        BattleLog log = battle.log();
        Trace trace = battle.trace();
        List<Block> blocks = new ArrayList<>();
        List<Round> rounds = new ArrayList<>();
        double[] scores = new double[log.robots().size()];
        for (BattleLog.Round round : log.rounds()) {
            Block block = new Block(id + "-round-" + rounds.size(), RoundData.gzipped(round, trace, rounds.size()));
            blocks.add(block);
            rounds.add(new Round(round.lastTurn(), won(log, round), scores.clone(), block.id(), new LinkedHashMap<>()));
            round.points().forEach(points -> scores[points.robot()] += points.amount());
        }
        List<Painting.Layer> layers = new ArrayList<>(battle.painting().finish());
        layers.sort(Comparator.comparing(layer -> layer.round() != opening.round()));
        for (Painting.Layer layer : layers) {
            Block block = new Block(id + "-layer-" + blocks.size(), layer.gzipped());
            blocks.add(block);
            rounds.get(layer.round()).layerBlocks.put(layer.part(), block.id());
        }
        return new BattleData(
                battle.title(),
                battle.seed(),
                battle.season(),
                battle.repeat(),
                log.width(),
                log.height(),
                log.robots(),
                battle.fromEngine(),
                trace.shots().stream()
                        .flatMap(shot -> shot.bullets().stream())
                        .map(Trace.VirtualBullet::gun)
                        .distinct()
                        .toList(),
                trace.handovers().stream().map(Trace.Handover::part).distinct().toList(),
                trace.counters(),
                Stream.concat(battle.notes().stream(), battle.painting().notes().stream())
                        .toList(),
                rounds,
                opening,
                blocks);
    }

    private static boolean won(BattleLog log, BattleLog.Round round) {
        IntStream sidesLeft = IntStream.range(0, log.robots().size())
                .filter(robot -> !round.tracks().get(robot).died()
                        && !log.robots().get(robot).sentry())
                .map(robot -> log.robots().get(robot).side());
        return sidesLeft.max().orElse(-1) == 0;
    }

    /** A page with the player alone. */
    public static Page page(List<BattleData> battles) {
        return new Page(
                battles.get(0).title + " - Hardpoint", "page/player/main.js", List.of(), battles, blocksOf(battles));
    }

    public static List<Block> blocksOf(Collection<BattleData> battles) {
        return battles.stream().flatMap(battle -> battle.blocks.stream()).toList();
    }
}
