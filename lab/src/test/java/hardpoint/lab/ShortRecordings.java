package hardpoint.lab;

import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.DangerReplayResult;
import hardpoint.lab.replay.GunReplay;
import hardpoint.lab.replay.ReplayResult;
import hardpoint.lab.tune.FittedWeights;
import hardpoint.lab.tune.RecordedBattle;
import hardpoint.lab.tune.ReplayObjective;
import hardpoint.lab.tune.TunedPart;
import hardpoint.lab.tune.Tuner;
import hardpoint.lab.tune.TuningResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Six short seeded duels, and the commands' own code run over them in the test's process. */
record ShortRecordings(Cli cli, List<Path> files) {
    /** By file name. The battles are fought once for all the classes that a JVM runs. */
    private static final Map<String, byte[]> FOUGHT = new HashMap<>();

    static synchronized ShortRecordings record(Path folder) throws Exception {
        Cli cli = new Cli(folder);
        Path recordings = folder.resolve("recordings");
        if (FOUGHT.isEmpty()) {
            cli.run(
                            "record classic sample.Walls sample.Fire --rounds 2 --seasons 3 --seed 1 --workers 1 --out recordings"
                                    .split(" "))
                    .succeeded();
            for (Path file : Recording.filesAt(recordings)) {
                FOUGHT.put(String.valueOf(file.getFileName()), Files.readAllBytes(file));
            }
        }
        FOUGHT.forEach((name, bytes) -> UserFiles.write(recordings.resolve(name), out -> out.write(bytes)));
        return new ShortRecordings(cli, Recording.filesAt(recordings));
    }

    List<Path> against(String opponent) {
        return files.stream()
                .filter(file -> UserFiles.stem(file).startsWith(opponent))
                .toList();
    }

    Loadout loadout(String toml, Path... plugins) {
        Catalog catalog =
                Catalog.load(Stream.concat(Stream.of(InstallPaths.locate().plugins()), Stream.of(plugins))
                        .toList());
        Path file = cli.folder().resolve(cli.write("loadout.toml", toml));
        return new LoadoutFiles(InstallPaths.locate().config()).load(file.toString(), catalog);
    }

    static <T> T withTasks(Function<Tasks, T> work) {
        try (Tasks tasks = new Tasks(2)) {
            return work.apply(tasks);
        }
    }

    static ReplayResult replay(GunReplay guns, List<Path> files) {
        return withTasks(tasks -> ReplayResult.of(guns, files, tasks));
    }

    static DangerReplayResult replayMovement(Loadout loadout, List<Path> files) {
        return withTasks(tasks -> DangerReplayResult.of(loadout, files, tasks));
    }

    static TuningResult tune(Loadout loadout, String name, List<Path> files, int candidates) {
        return withTasks(tasks -> {
            List<RecordedBattle> battles = RecordedBattle.distinct(files, tasks);
            TunedPart gun = TunedPart.of(loadout, name, RecordedBattle.oppositions(battles));
            return Tuner.tune(gun, new ReplayObjective(gun, battles, tasks), candidates, 1);
        });
    }

    static TuningResult fit(Loadout loadout, String name, List<Path> files) {
        return withTasks(tasks -> FittedWeights.of(loadout, name, RecordedBattle.distinct(files, tasks), 5, tasks));
    }
}
