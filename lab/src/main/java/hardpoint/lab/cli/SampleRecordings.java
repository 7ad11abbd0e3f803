package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.recording.Recording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;

/** Recordings of the sample robots, made on first use and kept in the user's cache. */
final class SampleRecordings {
    static final String HELP = "Recordings (default: the sample robots, recorded on first use).";

    private SampleRecordings() {}

    static List<Path> or(@Nullable Path given) {
        return Recording.filesAt(given == null ? folder() : given);
    }

    private static Path folder() {
        Path folder = UserCache.folder().resolve("sample-recordings-2");
        Path complete = folder.resolve("complete");
        if (!Files.exists(complete)) {
            LoggerFactory.getLogger(SampleRecordings.class).info("Recording the sample robots, once, into {}", folder);
            BattleOptions options = CommandLine.populateCommand(new BattleOptions());
            try (Session session = new Session(options, Optional.empty(), false, OptionalInt.empty()).forOneLook()) {
                Recorder.record(
                        session.runner(),
                        Challenger.forRecording(
                                options.robots.loadouts.load("classic"), List.of("classic"), session.temp),
                        session.schedule(LeagueReader.read(
                                "samples", InstallPaths.locate().leagues(), List.of())),
                        1,
                        folder);
                if (session.exitCode() != 0) {
                    throw new UserError(
                            "not all of the sample robots could be recorded; run this again to add the rest");
                }
                UserFiles.writeText(complete, "");
            }
        }
        return folder;
    }
}
