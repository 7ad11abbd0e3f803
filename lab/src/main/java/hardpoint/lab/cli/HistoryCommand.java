package hardpoint.lab.cli;

import hardpoint.lab.Json;
import hardpoint.lab.history.History;
import hardpoint.lab.store.Store;
import hardpoint.lab.text.Prose;
import hardpoint.lab.text.SummaryText;
import hardpoint.lab.text.Table;
import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "history",
        description = "List the versions that the store keeps, with their scores. @3 names one in any command.",
        footer = "%nExample: hardpoint history")
final class HistoryCommand extends LabCommand {
    private static final int COMMIT_LENGTH = 7;
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private StoreOption storage;

    @Override
    public Integer call() {
        History history = read();
        if (json) {
            out().println(Json.write(history));
            return 0;
        }
        if (history.versions().isEmpty()) {
            out().println(Prose.wrap(
                    storage.file + " keeps no robot yet. bench and compare keep each one that they measure."));
        } else {
            printVersions(history.versions());
        }
        history.leagues().forEach(this::print);
        return 0;
    }

    private History read() {
        if (Files.notExists(storage.file)) {
            return new History(List.of(), List.of());
        }
        try (Store store = new Store(storage.file)) {
            return History.of(store);
        }
    }

    private void printVersions(List<History.Entry> versions) {
        Table table = new Table("version", "kept", "git commit");
        for (History.Entry version : versions) {
            table.add(
                    version.reference() + " " + version.robot(),
                    DATE.format(Instant.parse(version.date()).atZone(ZoneId.systemDefault())),
                    StringUtils.left(Objects.requireNonNullElse(version.commit(), ""), COMMIT_LENGTH)
                            + (Objects.equals(version.dirty(), true) ? " with changes" : ""));
        }
        out().println(table);
    }

    private void print(History.LeagueScores league) {
        out().println();
        out().println(Prose.wrap(
                "Against " + league.league() + ": " + league.scoring().words() + ", with 95% intervals"));
        league.conditions()
                .forEach(conditions ->
                        out().println(Prose.wrap(conditions.replaceAll("(\\p{XDigit}{8})\\p{XDigit}{24}", "$1"))));
        Table table = new Table("version", "battles", SummaryText.withUnit("score", league.scoring()), "");
        for (History.Score score : league.scores()) {
            table.add(
                    score.reference() == null ? score.robot() + " (not kept)" : score.reference() + " " + score.robot(),
                    score.battles(),
                    Objects.<Object>requireNonNullElse(score.score(), ""),
                    score.unplayed() == 0 ? "" : "unplayed opponents: " + score.unplayed());
        }
        out().println(table);
    }
}
