package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.plan.PlanReader;
import hardpoint.plan.PlanWriter;
import hardpoint.plan.SettingValue;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What needs the shipped plugins. The rules of loadouts are tested in the assembly's own module. */
class ShippedLoadoutsIT {
    @TempDir
    private Path folder;

    private Loadout load(String text) {
        UserFiles.writeText(folder.resolve("my.toml"), text);
        return Fixtures.loadout(folder.resolve("my.toml").toString());
    }

    @Test
    void whatShowPrintsOfEachIsTheSameLoadout() {
        assertThat(new LoadoutFiles(InstallPaths.locate().config()).shippedNames())
                .contains("champion")
                .allSatisfy(name -> {
                    Loadout loadout = Fixtures.loadout(name);
                    assertThat(load(loadout.toToml()).plan()).isEqualTo(loadout.plan());
                });
    }

    @Test
    void eachOfTwelveHundredOpponentsGetsItsOwnSettingsIntoTheJar() {
        Loadout loadout = load("extends = 'champion'\n"
                + IntStream.range(0, 1200)
                        .mapToObj(index -> "[opponents.'a.Bot%d 1.0']\nsettings.expected-score.point-blank = %s\n"
                                .formatted(index, index / 4.0))
                        .collect(Collectors.joining()));

        assertThat(PlanReader.read(PlanWriter.write(loadout.plan()))
                        .against("a.Bot1000 1.0")
                        .power()
                        .orElseThrow()
                        .settings())
                .startsWith(SettingValue.of(250));
        assertThat(Assembler.build(loadout, folder).toFile().length()).isLessThan(500_000);
    }

    @Test
    void aListOfNineteenWeightsKeepsItsMeaning() {
        String start = "extends = 'champion'\nsettings.visits.weights = ";
        String list = "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]";
        String table = "{ flight-time = 1, lateral-speed = 2, approach = 3, speed = 4, acceleration = 5,"
                + " since-reversal = 6, since-braking = 7, since-speed-change = 8, wall-ahead = 9, wall-behind = 10,"
                + " drift-8 = 11, drift-20 = 12, drift-over-flight = 13, facing = 14, turn-rate = 15, power = 16,"
                + " mirror = 17, virtuality = 18, age = 19 }";

        assertThat(load(start + list).plan()).isEqualTo(load(start + table).plan());
    }

    @Test
    void aMovementThatAlsoPredictsBulletsIsListedAsAMovement() {
        Catalog catalog = Fixtures.shipped();

        assertThat(catalog.get("wave-surfing").kind()).isEqualTo("movement");
        assertThat(catalog.get("imitate").kind()).isEqualTo("danger model");
    }
}
