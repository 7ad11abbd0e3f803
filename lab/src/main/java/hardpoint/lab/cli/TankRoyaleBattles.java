package hardpoint.lab.cli;

import com.google.common.collect.Maps;
import hardpoint.assembly.UserError;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.League;
import hardpoint.lab.text.Table;
import hardpoint.tankroyale.BotFolder;
import hardpoint.tankroyale.Match;
import hardpoint.worker.BattleRequest;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code battle} does on a server of Tank Royale. */
final class TankRoyaleBattles {
    @Option(names = "--server", paramLabel = "JAR", description = "With --host tank-royale, the JAR of its server.")
    private @Nullable Path server;

    @Option(names = "--booter", paramLabel = "JAR", description = "That of its booter, for bots that have no script.")
    private @Nullable Path booter;

    void refuseIfGiven() {
        if (server != null || booter != null) {
            throw new UserError("--server and --booter need --host tank-royale");
        }
    }

    /** @param league its opponents, like the robot, are loadouts or the folders of bots */
    void play(String robot, League league, LoadoutOptions loadouts, PrintWriter out) {
        if (server == null) {
            throw new UserError("give the JAR of Tank Royale's server with --server");
        }
        try (TempFolder temp = new TempFolder()) {
            Map<String, Path> folders = Maps.toMap(
                    Stream.concat(Stream.of(robot), league.lines().stream().flatMap(line -> line.opponents().stream()))
                            .toList(),
                    word -> folder(word, loadouts, temp));
            for (League.Line line : league.lines()) {
                BattleRequest.Rules rules = line.rules();
                List<Match.Score> scores = new Match(
                                server, Optional.ofNullable(booter), rules.rounds(), rules.width(), rules.height())
                        .play(Stream.concat(Stream.of(robot), line.opponents().stream())
                                .map(word -> Objects.requireNonNull(folders.get(word)))
                                .toList());
                double total = Math.max(
                        1, scores.stream().mapToInt(Match.Score::points).sum());
                Table table = new Table("bot", "score", "share%", "bullet damage", "first places");
                scores.forEach(score -> table.add(
                        score.bot(),
                        score.points(),
                        100 * score.points() / total,
                        score.bulletDamage(),
                        score.firstPlaces()));
                out.printf("%s%n%n", table).flush();
            }
        }
    }

    private static Path folder(String word, LoadoutOptions loadouts, TempFolder temp) {
        if (loadouts.isLoadout(word)) {
            return BotFolder.write(loadouts.load(word), temp.fresh());
        }
        if (!new File(word).isDirectory()) {
            throw new UserError(word + " is neither a loadout nor the folder of a Tank Royale bot");
        }
        return Path.of(word);
    }
}
