package hardpoint.lab.history;

import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.TempFolder;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Version;
import hardpoint.lab.store.Versions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipFile;
import org.tomlj.Toml;
import org.tomlj.TomlArray;

/** What sets a version apart from another: the lines of its loadout, and the files in its JAR. */
public final class VersionChanges {
    private VersionChanges() {}

    /** A line for each change. */
    public static List<String> between(Version older, Version newer, Versions versions) {
        List<String> changes = new ArrayList<>();
        MapDifference<String, String> keys =
                Maps.difference(keys(versions.loadout(older)), keys(versions.loadout(newer)));
        keys.entriesDiffering()
                .forEach((key, values) ->
                        changes.add(key + " = " + values.rightValue() + ", was " + values.leftValue()));
        keys.entriesOnlyOnRight().forEach((key, value) -> changes.add(key + " = " + value + ", is new"));
        keys.entriesOnlyOnLeft().keySet().forEach(key -> changes.add(key + " is gone"));
        try (TempFolder temp = new TempFolder()) {
            MapDifference<String, Long> files =
                    Maps.difference(checksums(versions.extract(older, temp)), checksums(versions.extract(newer, temp)));
            // A loadout's own class holds its settings, whose changes have been told.
            String settings =
                    keys.areEqual() ? "" : newer.details().robot().className().replace('.', '/') + ".";
            files.entriesDiffering().keySet().stream()
                    .filter(file -> settings.isEmpty() || !file.startsWith(settings))
                    .forEach(file -> changes.add(file + " changed"));
            files.entriesOnlyOnRight().keySet().forEach(file -> changes.add(file + " is new"));
            files.entriesOnlyOnLeft().keySet().forEach(file -> changes.add(file + " is gone"));
        }
        return changes;
    }

    private static Map<String, String> keys(Optional<String> loadout) {
        Map<String, String> values = new TreeMap<>();
        loadout.ifPresent(toml -> Toml.parse(toml)
                .dottedEntrySet()
                .forEach(entry -> values.put(
                        entry.getKey(),
                        TomlText.literal(
                                entry.getValue() instanceof TomlArray list ? list.toList() : entry.getValue()))));
        return values;
    }

    private static Map<String, Long> checksums(Robot robot) {
        Map<String, Long> checksums = new TreeMap<>();
        for (Robot member : robot.robots()) {
            try (ZipFile zip = new ZipFile(member.jar().toFile())) {
                zip.stream().forEach(entry -> checksums.put(entry.getName(), entry.getCrc()));
            } catch (IOException problem) {
                throw UserError.cannot("read", member.jar(), problem);
            }
        }
        return checksums;
    }
}
