package hardpoint.lab.watch;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import hardpoint.lab.Progress;
import hardpoint.lab.recording.BattleDetails;
import hardpoint.lab.recording.Format1Log;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.replay.Replayer;
import hardpoint.worker.log.BattleLog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Reads a recording, and runs its loadout over it again for what the file does not hold. */
public final class Reliver {
    private final Path file;
    private final Recording recording;
    private final BattleDetails details;
    private final boolean fromEngine;

    public Reliver(Path file) {
        this.file = file;
        recording = Recording.read(file);
        Optional<BattleDetails> stored = Recording.details(file);
        fromEngine = stored.isPresent();
        details = stored.orElseGet(() -> new BattleDetails(0, 0, "", "", Format1Log.of(recording), Trace.NONE));
    }

    public Recording recording() {
        return recording;
    }

    public BattleLog log() {
        return details.log();
    }

    public String title() {
        return recording.robot() + " against " + recording.opponent();
    }

    public boolean hasLoadout() {
        return !recording.content().loadout().isEmpty();
    }

    /** Throws a {@link UserError} if its plugins are not in the catalog. */
    public Loadout loadout(Catalog catalog) {
        return recording.loadout(file, catalog);
    }

    public RelivedBattle unpainted() {
        List<String> notes =
                hasLoadout() ? List.of("To see the parts' painting too, run: hardpoint watch " + file) : List.of();
        return battle(details.trace(), new Painting(0, 1), notes);
    }

    /** What cannot be painted is left out with a note, since the battle itself is still worth seeing. */
    public RelivedBattle painted(Catalog catalog, Painting painting) {
        if (!hasLoadout()) {
            return unpainted();
        }
        VirtualShots shots = new VirtualShots();
        List<String> notes = new ArrayList<>();
        try {
            notes.addAll(paint(loadout(catalog), painting, shots));
        } catch (UserError missing) {
            notes.add("There is no painting, because the recorded loadout cannot be run here. If it has plugins of its"
                    + " own, give them with --plugins.\n" + missing.getMessage());
        }
        notes.forEach(note -> LoggerFactory.getLogger(Reliver.class).warn("{}", note));
        return battle(fromEngine ? details.trace() : shots.addedTo(Trace.NONE), painting, notes);
    }

    /** Returns a note for each part that fails. The others paint on, as they fought on. */
    private List<String> paint(Loadout loadout, Painting painting, VirtualShots shots) {
        try (Progress progress = new Progress("painting", recording.turnCount())) {
            Replayer replayer = Replayer.ofAllParts(loadout, kernel -> {
                progress.step();
                painting.startTurn(kernel.world().round(), kernel.world().time());
                kernel.paint(painting::canvasOf);
            });
            return replayer.replay(recording, shots).faults().stream()
                    .map(fault ->
                            "The painting of " + fault.part() + " ends where that part failed.\n" + fault.describe())
                    .toList();
        } catch (UserError | PartFailure problem) {
            return List.of("The painting stops early.\n" + problem.getMessage());
        }
    }

    private RelivedBattle battle(Trace trace, Painting painting, List<String> paintingNotes) {
        List<String> notes = new ArrayList<>(paintingNotes);
        if (!fromEngine) {
            notes.add("This recording is of format 1, which has only what the robot saw and the true bullets. It has"
                    + " no scores or consoles, and each enemy is where it was last scanned.");
        }
        String seed = fromEngine ? String.valueOf(details.seed()) : "";
        return new RelivedBattle(
                title(), seed, details.season(), details.repeat(), log(), fromEngine, trace, painting, notes);
    }
}
