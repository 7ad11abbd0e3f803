package hardpoint.lab.cli;

import hardpoint.assembly.loadout.Challenge;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Conditions;
import hardpoint.lab.play.Runner;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.project.Project;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What one command fights with: its workers, its temporary files and its store. */
final class Session implements AutoCloseable {
    /** A robot that has been found, and the word that named it. */
    record Entrant(String argument, Robot robot) {}

    final WorkerPool pool;
    final TempFolder temp;
    private final BattleOptions options;
    private final Optional<Challenge> form;
    private final boolean keepData;
    private boolean storesBattles = true;
    private @Nullable Runner runner;

    Session(BattleOptions options, Optional<Challenge> form, boolean keepData, OptionalInt debugPort) {
        this.options = options;
        this.form = form;
        this.keepData = keepData;
        pool = options.pool(debugPort);
        temp = new TempFolder();
    }

    /** Leaves the user's store without the battles, and outside a project without the robot too. */
    Session forOneLook() {
        storesBattles = false;
        return this;
    }

    Entrant find(String argument) {
        return new Entrant(argument, options.robots.find(argument, form, temp));
    }

    Schedule schedule(Lineup lineup, List<Entrant> entrants) {
        return schedule(lineup.league(entrants.stream().map(Entrant::robot).toList(), options));
    }

    Schedule schedule(League league) {
        Integer rounds = options.rounds;
        League sized = rounds == null
                ? league
                : league.withRounds(LabCommand.inRange(rounds, 1, League.MAX_ROUNDS, "--rounds"));
        return options.robots.schedule(
                form.map(challenge -> sized.scoredAs(
                                challenge == Challenge.TARGETING ? Scoring.BULLET_DAMAGE : Scoring.MOVEMENT_CHALLENGE))
                        .orElse(sized),
                temp);
    }

    /** Makes it the store's latest version. Call it once the opponents are found, so that a slip leaves no store. */
    Optional<Version> keep(Entrant entrant) {
        return storesBattles || Project.current().isPresent()
                ? Optional.of(options.robots.keep(entrant.argument, entrant.robot, form))
                : Optional.empty();
    }

    /** Keeps it too. */
    Challenger challenger(Entrant entrant) {
        List<String> words = options.typed("--store");
        words.add(0, keep(entrant).map(Version::reference).orElse(entrant.argument));
        return new Challenger(entrant.robot, words, Optional.empty());
    }

    /** The same, but a loadout is built again to tell of each of its turns. */
    Challenger forRecording(Entrant entrant) {
        Challenger plain = challenger(entrant);
        LoadoutOptions loadouts = options.robots.loadouts;
        return loadouts.isLoadout(entrant.argument)
                ? Challenger.forRecording(loadouts.load(entrant.argument).in(form), plain.words(), temp)
                : plain;
    }

    Runner runner() {
        if (runner == null) {
            Conditions conditions = options.conditions(pool.engineKey(), keepData);
            runner =
                    new Runner(pool, new Store(storesBattles ? options.robots.storage.file : temp.fresh()), conditions);
        }
        return runner;
    }

    int exitCode() {
        return runner().failures().isEmpty() ? 0 : Main.BATTLES_FAILED;
    }

    @Override
    public void close() {
        try (temp;
                pool) {
            if (runner != null) {
                runner.store().close();
            }
        }
    }
}
