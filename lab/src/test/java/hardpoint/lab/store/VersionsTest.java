package hardpoint.lab.store;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.Digest;
import hardpoint.lab.robots.Robot;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VersionsTest {
    @TempDir
    private Path folder;

    private Robot robot(String name, String contents) throws IOException {
        Path jar = Files.writeString(folder.resolve(name + contents), contents);
        return new Robot(name, "", jar, Digest.ofFile(jar));
    }

    private Version keep(Versions versions, String name, String contents) throws IOException {
        Robot robot = robot(name, contents);
        return versions.keep(robot, Version.Details.now(robot, null, null), null);
    }

    @Test
    void thePreviousVersionIsTheLastOneMeasuredOfTheSameClassAndNoFindOfASearch() throws IOException {
        try (Store store = new Store(folder.resolve("s.db"))) {
            Versions versions = store.versions();
            versions.keepAside(robot("a.Mine", "searched first"), "");
            Version first = keep(versions, "a.Mine", "first");
            Version stranger = keep(versions, "b.Team", "other");
            assertThat(versions.previous(first)).isEmpty();
            assertThat(versions.previous(stranger)).isEmpty();

            keep(versions, "a.Mine", "dropped");
            keep(versions, "a.Mine", "first");
            versions.keepAside(robot("a.Mine", "searched later"), "");

            assertThat(versions.previous(keep(versions, "a.Mine", "edited")))
                    .map(Version::number)
                    .contains(first.number());
        }
    }

    @Test
    void theFindOfASearchKeepsItsLoadoutAndStaysTheUsersOwn() throws IOException {
        try (Store store = new Store(folder.resolve("s.db"))) {
            Version found =
                    store.versions().keepAside(robot("a.Mine", "searched").asOwn(), "guns = []");

            assertThat(store.versions().loadout(found)).contains("guns = []");
            assertThat(found.own()).isTrue();
            assertThat(store.versions().latestFirst()).isEmpty();
        }
    }

    @Test
    void aWindowsNetworkPathHasNoHostInItsAddress() {
        assertThat(Database.address(URI.create("file://server/share/a%20b.db")))
                .isEqualTo("jdbc:sqlite:file:////server/share/a%20b.db");
        assertThat(Database.address(URI.create("file:///C:/a.db"))).isEqualTo("jdbc:sqlite:file:///C:/a.db");
    }
}
