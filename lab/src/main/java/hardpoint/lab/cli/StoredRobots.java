package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Challenge;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.TempFolder;
import hardpoint.lab.history.Git;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import hardpoint.lab.store.Versions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Keeps robots in a store, and finds them again by references such as {@code @3}. */
record StoredRobots(Path file) {
    /** @param argument as the user named the robot */
    Version keep(String argument, Robot robot, LoadoutOptions loadouts, Optional<Challenge> form) {
        if (Version.isReference(argument)) {
            return read(argument, versions -> versions.get(argument));
        }
        Optional<Loadout> loadout =
                loadouts.isLoadout(argument) ? Optional.of(loadouts.load(argument)) : Optional.empty();
        Optional<Path> source = loadout.isPresent()
                ? loadouts.files()
                        .find(argument)
                        .filter(path -> !loadouts.files().isShipped(path))
                : Optional.of(new File(argument)).filter(File::exists).map(File::toPath);
        Version.Details details = Version.Details.now(
                robot,
                loadout.flatMap(unused -> form).orElse(null),
                source.flatMap(Git::commitOf).orElse(null));
        try (Store store = new Store(file)) {
            return store.versions()
                    .keep(robot, details, loadout.map(Loadout::toToml).orElse(null));
        }
    }

    Robot get(String reference, TempFolder temp) {
        return read(reference, versions -> versions.extract(versions.get(reference), temp));
    }

    String loadout(String reference) {
        return read(reference, versions -> versions.loadout(versions.get(reference)))
                .orElseThrow(() -> new UserError(reference + " was not measured from a loadout, so it has none"));
    }

    /** Refuses if there is none. */
    Version latest() {
        return (Files.exists(file)
                        ? read("", versions -> versions.latestFirst().stream().findFirst())
                        : Optional.<Version>empty())
                .orElseThrow(() -> new UserError("there is nothing to compare: " + file
                        + " keeps no robot yet. Name two robots, or run bench first"));
    }

    Optional<Version> previous(Version version) {
        return read("", versions -> versions.previous(version));
    }

    private <T> T read(String reference, Function<Versions, T> reader) {
        if (Files.notExists(file)) {
            throw new UserError("there is no version " + reference + ", since there is no store " + file);
        }
        try (Store store = new Store(file)) {
            return reader.apply(store.versions());
        }
    }
}
