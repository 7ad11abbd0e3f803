package hardpoint.lab.report;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.page.Block;
import hardpoint.lab.page.Page;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.watch.BattleData;
import hardpoint.lab.watch.Moment;
import hardpoint.lab.watch.Painting;
import hardpoint.lab.watch.RelivedBattle;
import hardpoint.lab.watch.Reliver;
import hardpoint.lab.watch.VirtualShots;
import hardpoint.lab.why.Explainer;
import hardpoint.lab.why.Explanation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what goes into each kind of report. */
public final class ReportPages {
    /** A battle without painting adds about half a megabyte. */
    private static final int MAX_BATTLES = 8;

    private static final String CHARTS = "META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    /**
     * What page/report/main.js shows.
     *
     * @param profile of the first battle
     * @param battles by their recordings, as the explanations name them
     */
    record Report(
            List<RunView> runs,
            List<String> notes,
            List<Explanation> explanations,
            @Nullable GunProfile profile,
            Map<String, BattleData> battles) {}

    private ReportPages() {}

    public static Page ofRuns(List<RunView> runs) {
        return page(new Report(runs, List.of(), List.of(), null, Map.of()));
    }

    /** The recordings that the explanations name must still exist. */
    public static Page ofWhy(List<Explanation> explanations, Catalog catalog) {
        Map<String, BattleData> battles = new LinkedHashMap<>();
        addExamples(explanations, catalog, battles);
        return page(new Report(List.of(), List.of(), explanations, null, battles));
    }

    /**
     * @param first of the files, which is profiled and painted
     * @param guns to run in place of the recorded robot's
     */
    public static Page of(
            List<RunView> runs,
            List<Path> files,
            Reliver first,
            Moment opening,
            @Nullable Loadout guns,
            Catalog catalog) {
        if (guns != null && !first.hasLoadout()) {
            throw new UserError("--loadout needs the recording of a loadout, and " + files.get(0)
                    + " is one of the robot " + first.recording().robot());
        }
        List<String> notes = new ArrayList<>();
        List<Explanation> explanations = explain(files, catalog, notes);
        RelivedBattle battle = first.painted(catalog, new Painting(opening.round(), 1));
        VirtualShots shots = new VirtualShots();
        GunProfile profile = null;
        try {
            if (first.hasLoadout()) {
                Replayer replayer = new Replayer(guns == null ? first.loadout(catalog) : guns);
                profile = new GunProfile(shots);
                replayer.replay(first.recording(), profile);
            }
        } catch (UserError problem) {
            notes.add("There is no guess-factor profile: " + problem.getMessage());
            profile = null;
        }
        if (guns != null) {
            String owner = guns.identity().fullName();
            battle = battle.with(shots.addedTo(battle.trace()), "The virtual bullets are those of " + owner + ".");
        }
        Map<String, BattleData> battles = new LinkedHashMap<>();
        battles.put(files.get(0).toString(), BattleData.of(0, battle, opening));
        addExamples(explanations, catalog, battles);
        return page(new Report(runs, notes, explanations, profile, battles));
    }

    private static Page page(Report report) {
        List<Block> blocks = BattleData.blocksOf(report.battles.values());
        return new Page("Hardpoint report", "page/report/main.js", List.of(CHARTS), report, blocks);
    }

    /** Recordings that cannot be explained can still be played, so they get a note and no error. */
    private static List<Explanation> explain(List<Path> files, Catalog catalog, List<String> notes) {
        List<Path> explainable = files.stream().filter(Recording::hasDetails).toList();
        if (explainable.size() < files.size()) {
            notes.add("Recordings of format 1 lack the engine's scores, so no causes are given for them ("
                    + (files.size() - explainable.size()) + " of " + files.size() + "). Record them again.");
        }
        try (Tasks tasks = new Tasks(Runtime.getRuntime().availableProcessors())) {
            return explainable.isEmpty() ? List.of() : List.of(Explainer.explain(explainable, catalog, tasks));
        } catch (UserError problem) {
            notes.add("No causes are given: " + problem.getMessage());
            return List.of();
        }
    }

    /** The turns that the causes point to, the costliest first. */
    private static Stream<Explanation.BattleTurn> examples(List<Explanation> explanations) {
        return Stream.concat(
                        explanations.stream().map(Explanation::overall),
                        explanations.stream().flatMap(explanation -> explanation.opponents().stream()))
                .flatMap(account -> Stream.concat(
                        account.causes().stream().map(Explanation.Cause::example),
                        Stream.ofNullable(account.worstRound()).map(Explanation.WorstRound::moment)));
    }

    /** Only a page's first battle is painted. */
    private static void addExamples(List<Explanation> explanations, Catalog catalog, Map<String, BattleData> battles) {
        for (Explanation.BattleTurn example : examples(explanations).toList()) {
            if (battles.size() < MAX_BATTLES && !battles.containsKey(example.recording())) {
                Reliver file = new Reliver(Path.of(example.recording()));
                Moment opening = new Moment(example.round() - 1, example.turn());
                RelivedBattle battle =
                        battles.isEmpty() ? file.painted(catalog, new Painting(opening.round(), 1)) : file.unpainted();
                battles.put(example.recording(), BattleData.of(battles.size(), battle, opening));
            }
        }
    }
}
