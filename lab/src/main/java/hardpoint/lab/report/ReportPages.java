package hardpoint.lab.report;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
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
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what goes into each kind of report. */
public final class ReportPages {
    /** A battle without painting adds about half a megabyte. */
    private static final int MAX_BATTLES = 8;

    /**
     * The recordings to report on. The first is profiled and painted.
     *
     * @param round on which the player opens, counted from 0
     * @param guns to run in place of the recorded robot's
     */
    public record Recordings(
            List<Path> files,
            Reliver first,
            int round,
            @Nullable Loadout guns) {}

    private ReportPages() {}

    public static Page ofRuns(List<RunView> runs) {
        return new Report(runs, List.of(), List.of(), null, List.of()).page();
    }

    /** The recordings that the explanations name must still exist. */
    public static Page ofWhy(List<Explanation> explanations, Catalog catalog) {
        List<Report.Battle> battles = new ArrayList<>();
        examples(explanations).limit(1).forEach(example -> {
            Reliver first = new Reliver(Path.of(example.recording()));
            Moment opening = momentOf(example);
            RelivedBattle battle = first.painted(catalog, new Painting(opening.round(), 1));
            battles.add(new Report.Battle(example.recording(), BattleData.of(0, battle, opening)));
        });
        addExamples(explanations, battles);
        return new Report(List.of(), List.of(), explanations, null, battles).page();
    }

    public static Page of(List<RunView> runs, Recordings recordings, Catalog catalog) {
        List<String> notes = new ArrayList<>();
        List<Explanation> explanations = explain(recordings.files, catalog, notes);
        VirtualShots shots = new VirtualShots();
        GunProfile profile = profile(recordings, catalog, shots);
        RelivedBattle battle = recordings.first.painted(catalog, new Painting(recordings.round, 1));
        if (recordings.guns != null) {
            battle = battle.with(
                    shots.addedTo(battle.trace()),
                    "The virtual bullets are those of the guns of "
                            + recordings.guns.identity().fullName() + ".");
        }
        List<Report.Battle> battles = new ArrayList<>(List.of(new Report.Battle(
                recordings.files.get(0).toString(), BattleData.of(0, battle, new Moment(recordings.round, 0)))));
        addExamples(explanations, battles);
        return new Report(runs, notes, explanations, profile, battles).page();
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

    private static GunProfile profile(Recordings recordings, Catalog catalog, VirtualShots shots) {
        Reliver first = recordings.first;
        Loadout guns = recordings.guns;
        if (!first.hasLoadout()) {
            if (guns != null) {
                throw new UserError("--loadout needs the recording of a loadout, and " + recordings.files.get(0)
                        + " is one of the robot " + first.recording().robot());
            }
            return GunProfile.missing(first.title(), "There is no profile, because only a loadout has virtual guns.");
        }
        try {
            guns = guns == null ? first.loadout(catalog) : guns;
        } catch (UserError missing) {
            return GunProfile.missing(
                    first.title(),
                    "There is no profile, because the recorded guns cannot be run here. Give their plugins with"
                            + " --plugins.\n" + missing.getMessage());
        }
        GunProfile.Counter counter = new GunProfile.Counter(shots);
        new Replayer(guns).replay(first.recording(), counter);
        return counter.profile(first.title());
    }

    /** The turns that the causes point to, the costliest first. */
    private static Stream<Explanation.Moment> examples(List<Explanation> explanations) {
        return Stream.concat(
                        explanations.stream().map(Explanation::overall),
                        explanations.stream().flatMap(explanation -> explanation.opponents().stream()))
                .flatMap(account -> Stream.concat(
                        account.causes().stream().map(Explanation.Cause::example),
                        Stream.ofNullable(account.worstRound()).map(Explanation.WorstRound::moment)));
    }

    private static void addExamples(List<Explanation> explanations, List<Report.Battle> battles) {
        for (Explanation.Moment example : examples(explanations).toList()) {
            String file = example.recording();
            if (battles.size() < MAX_BATTLES
                    && battles.stream().noneMatch(battle -> battle.recording().equals(file))) {
                RelivedBattle battle = new Reliver(Path.of(file)).unpainted();
                battles.add(new Report.Battle(file, BattleData.of(battles.size(), battle, momentOf(example))));
            }
        }
    }

    private static Moment momentOf(Explanation.Moment example) {
        return new Moment(example.round() - 1, example.turn());
    }
}
