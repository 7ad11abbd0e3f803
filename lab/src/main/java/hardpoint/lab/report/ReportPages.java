package hardpoint.lab.report;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import hardpoint.lab.Tasks;
import hardpoint.lab.page.Block;
import hardpoint.lab.page.Page;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.watch.BattleData;
import hardpoint.lab.watch.Moment;
import hardpoint.lab.watch.Painting;
import hardpoint.lab.watch.RelivedBattle;
import hardpoint.lab.watch.Reliver;
import hardpoint.lab.why.Difference;
import hardpoint.lab.why.Explainer;
import hardpoint.lab.why.Explanation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a report. The fields that are not private are what page/report/main.js shows. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.NON_PRIVATE)
public final class ReportPages {
    /** A battle without painting adds about half a megabyte. */
    private static final int MAX_BATTLES = 8;

    final List<RunView> runs;
    final List<String> notes = new ArrayList<>();
    final Map<String, BattleData> battlesByRecording = new LinkedHashMap<>();
    List<Explanation> explanations = List.of();

    @Nullable
    Difference difference;

    @Nullable
    GunProfile profile;

    public ReportPages(List<RunView> runs) {
        this.runs = runs;
    }

    /** The recordings that the explanations name must still exist. */
    public static Page ofWhy(List<Explanation> explanations, Catalog catalog) {
        ReportPages report = new ReportPages(List.of());
        report.difference = explanations.size() == 2 ? Difference.of(explanations.get(0), explanations.get(1)) : null;
        report.add(explanations, catalog);
        return report.page();
    }

    /** Plays and profiles a recording, with the guns of another loadout if one is given. */
    public void play(Path file, Reliver recorded, Moment opening, @Nullable Loadout guns, Catalog catalog) {
        if (guns != null && !recorded.hasLoadout()) {
            throw new UserError("--loadout needs the recording of a loadout, and " + file + " is one of the robot "
                    + recorded.recording().robot());
        }
        RelivedBattle battle = recorded.painted(catalog, new Painting(opening.round(), 1));
        if (guns != null) {
            profile = new GunProfile(guns, recorded.recording());
            String note = "The virtual bullets are those of " + guns.identity().fullName() + ".";
            battle = battle.with(profile.shots().addedTo(battle.trace()), note);
        } else if (recorded.hasLoadout()) {
            try {
                profile = new GunProfile(recorded.loadout(catalog), recorded.recording());
            } catch (UserError | PartFailure problem) {
                notes.add("There is no guess-factor profile: " + problem.getMessage());
            }
        }
        battlesByRecording.put(file.toString(), BattleData.of(battlesByRecording.size(), battle, opening));
    }

    /** Recordings that cannot be explained can still be played, so they get a note and no error. */
    public void explain(List<Path> files, Catalog catalog) {
        List<Path> explainable = files.stream().filter(Recording::hasDetails).toList();
        if (explainable.size() < files.size()) {
            notes.add("Recordings of format 1 lack the engine's scores, so no causes are given for them ("
                    + (files.size() - explainable.size()) + " of " + files.size() + "). Record them again.");
        }
        try (Tasks tasks = new Tasks(Runtime.getRuntime().availableProcessors())) {
            add(explainable.isEmpty() ? List.of() : List.of(Explainer.explain(explainable, catalog, tasks)), catalog);
        } catch (UserError problem) {
            notes.add("No causes are given: " + problem.getMessage());
        }
    }

    /** Also adds the battles that the causes point to, the costliest first. Only a page's first battle is painted. */
    private void add(List<Explanation> robots, Catalog catalog) {
        explanations = robots;
        Stream.concat(
                        robots.stream().map(Explanation::overall),
                        robots.stream().flatMap(robot -> robot.opponents().stream()))
                .flatMap(account -> Stream.concat(
                        account.causes().stream().map(Explanation.Cause::example),
                        Stream.ofNullable(account.worstRound()).map(Explanation.WorstRound::moment)))
                .forEachOrdered(example -> add(example, catalog));
    }

    private void add(Explanation.BattleTurn example, Catalog catalog) {
        int number = battlesByRecording.size();
        if (number < MAX_BATTLES && !battlesByRecording.containsKey(example.recording())) {
            Reliver file = new Reliver(Path.of(example.recording()));
            Moment opening = new Moment(example.round() - 1, example.turn());
            RelivedBattle battle =
                    number == 0 ? file.painted(catalog, new Painting(opening.round(), 1)) : file.unpainted();
            battlesByRecording.put(example.recording(), BattleData.of(number, battle, opening));
        }
    }

    public Page page() {
        List<Block> blocks = BattleData.blocksOf(battlesByRecording.values());
        return new Page("Hardpoint report", "page/report/main.js", List.of(Page.CHARTS), this, blocks);
    }
}
