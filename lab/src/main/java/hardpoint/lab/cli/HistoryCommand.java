package hardpoint.lab.cli;

import hardpoint.lab.Json;
import hardpoint.lab.history.VersionChanges;
import hardpoint.lab.results.History;
import hardpoint.lab.results.StoredBattle;
import hardpoint.lab.store.Failure;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import hardpoint.lab.store.Versions;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description = "List the versions that the store keeps, with their scores. @3 names one in any command.",
        footer = "%nExample: hardpoint history")
final class HistoryCommand extends LabCommand {
    private static final int COMMIT_LENGTH = 7;
    private static final int MAX_NOTE = 500;
    private static final int MAX_CHANGES = 40;
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    @Parameters(
            arity = "0..1",
            paramLabel = "VERSION",
            description = "Show what changed in this one, and its battles, each with the command that fights it again.")
    private @Nullable String version;

    @Option(names = "--note", paramLabel = "TEXT", description = "Keep a note with the version (default: the latest).")
    private @Nullable String note;

    @Option(names = "--json", description = "Print it as JSON.")
    private boolean json;

    @Mixin
    private StoreOption storage;

    @Override
    public Integer call() {
        if (note != null) {
            keepNote(note);
            return 0;
        }
        if (version != null) {
            printBattles(version);
            return 0;
        }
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

    private void keepNote(String text) {
        inRange(text.length(), 0, MAX_NOTE, "the length of --note");
        try (Store store = Store.existing(storage.file)) {
            String reference = version == null ? storage.robots().latest().reference() : version;
            store.versions()
                    .setNote(reference, text.replaceAll("[\\s\\p{Cntrl}]+", " ").strip());
            out().println("Noted for " + store.versions().get(reference).label() + ".");
        }
    }

    private void printChanges(Version shown, Versions versions) {
        if (!shown.details().note().isEmpty()) {
            out().println(Prose.wrap(shown.details().note()));
        }
        versions.before(shown).ifPresent(older -> {
            List<String> changes = VersionChanges.between(older, shown, versions);
            out().println("Changes since " + older.label() + ":");
            changes.stream().limit(MAX_CHANGES).forEach(change -> out().println("  " + change));
            out().println(changes.size() > MAX_CHANGES ? "  and " + (changes.size() - MAX_CHANGES) + " more" : "");
        });
    }

    private History read() {
        if (Files.notExists(storage.file)) {
            return new History(List.of(), List.of());
        }
        try (Store store = new Store(storage.file)) {
            return History.of(store);
        }
    }

    private void printBattles(String reference) {
        try (Store store = Store.existing(storage.file)) {
            List<StoredBattle> battles = StoredBattle.allOf(store.versions().get(reference), store);
            if (json) {
                out().println(Json.write(battles));
                return;
            }
            printChanges(store.versions().get(reference), store.versions());
            if (battles.isEmpty()) {
                out().println(storage.file + " has no battles of " + reference + " from bench or compare.");
            } else {
                battles.forEach(battle -> out().printf(
                                "%s, season %d: %s%n  %s%n",
                                battle.opponent(), battle.season(), battle.result(), battle.command()));
            }
        }
    }

    private void printVersions(List<History.Entry> versions) {
        Table table = new Table("version", "kept", "code size", "git commit", "note");
        for (History.Entry entry : versions) {
            table.add(
                    entry.reference() + " " + entry.robot(),
                    DATE.format(Instant.parse(entry.date()).atZone(ZoneId.systemDefault())),
                    Objects.<Object>requireNonNullElse(entry.codeSize(), ""),
                    StringUtils.left(Objects.requireNonNullElse(entry.commit(), ""), COMMIT_LENGTH)
                            + (Objects.equals(entry.dirty(), true) ? " with changes" : ""),
                    entry.note());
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
            long failed =
                    score.failures().stream().filter(Failure::challengerAtFault).count();
            table.add(
                    score.reference() == null ? score.robot() + " (not kept)" : score.reference() + " " + score.robot(),
                    score.battles(),
                    Objects.<Object>requireNonNullElse(score.score(), ""),
                    failed > 0
                            ? new Table.Alert("failed in " + failed + " more")
                            : score.unplayed() == 0 ? "" : "unplayed opponents: " + score.unplayed());
        }
        out().println(table);
    }
}
