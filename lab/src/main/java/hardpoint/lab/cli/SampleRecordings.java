package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.TempFolder;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.recording.Recording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Recordings of the sample robots, made on first use and kept in the user's cache. */
final class SampleRecordings {
    static final String HELP = "Recordings (default: the sample robots, recorded on first use).";

    private SampleRecordings() {}

    static List<Path> or(@Nullable Path given) {
        return Recording.filesAt(given == null ? folder() : given);
    }

    private static Path folder() {
        // Version 0.1.0 could fill "sample-recordings" from a league in the working folder.
        Path folder = UserCache.folder().resolve("sample-recordings-2");
        Path complete = folder.resolve("complete");
        if (!Files.exists(complete)) {
            LoggerFactory.getLogger(SampleRecordings.class).info("Recording the sample robots, once, into {}", folder);
            BattleOptions options = BattleOptions.defaults();
            try (WorkerPool pool = options.pool();
                    TempFolder temp = new TempFolder()) {
                Recorder.Result result = Recorder.record(
                        pool, options.loadout("classic"), options.schedule("samples", temp), 1, folder, temp);
                if (!result.failures().isEmpty()) {
                    throw new UserError(
                            "not all of the sample robots could be recorded; run this again to add the rest");
                }
                UserFiles.writeText(complete, "");
            }
        }
        return folder;
    }
}
