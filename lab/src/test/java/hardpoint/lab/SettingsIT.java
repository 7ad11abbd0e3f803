package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How settings merge: numbers by name, and tables that extend another loadout. */
class SettingsIT {
    private static Catalog catalog;

    @TempDir
    private Path folder;

    @BeforeAll
    static void compilePlugin(@TempDir Path shared) throws IOException {
        Path plugin = Fixtures.plugin(shared, "named", "1", """
                @Extension @Id("named") public class Named implements Gun {
                    public enum Feature { LATERAL_SPEED, DRIFT_8 }
                    public enum Extra { AGE }
                    public record Settings(
                        @Setting(byDefault = "1, 2, 3", max = 9, names = {Feature.class, Extra.class}, meaning = "")
                        List<Double> weights,
                        @Setting(byDefault = "head-on", refuses = hardpoint.api.Observer.class, meaning = "") Lineup<Gun> guns) {}
                    @Inject public Named(Settings settings) {}
                    public double aim(Wave wave) { return 0; }
                }""");
        catalog = Catalog.load(List.of(InstallPaths.locate().plugins(), plugin));
    }

    private Loadout load(String text) {
        Path file = folder.resolve("my.toml");
        UserFiles.writeText(file, text);
        return new LoadoutFiles(InstallPaths.locate().config()).load(file.toString(), catalog);
    }

    private static String weights(PartSetPlan parts) {
        return parts.guns().get(0).settings().get(0).numbers().toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}             | {}                    | { age = 7 }     | [1.0, 2.0, 7.0]
            [4, 5, 6]      | { lateral-speed = 0 } | { age = 7 }     | [0.0, 5.0, 7.0]
            { drift-8 = 8} | { lateral-speed = 0 } | {}              | [0.0, 8.0, 3.0]
            { drift-8 = 8} | [4, 5, 6]             | { age = 7 }     | [4.0, 5.0, 7.0]
            [4, 5, 6]      | { age = 7 }           | [9, 9, 9]       | [9.0, 9.0, 9.0]
            """)
    void aTableChangesTheNumbersThatItNamesAndAListReplacesAll(String base, String top, String table, String expected) {
        UserFiles.writeText(
                folder.resolve("base.toml"), "extends = 'classic'\nguns = ['named']\nsettings.named.weights = " + base);
        Loadout loadout = load("extends = 'base.toml'\nsettings.named.weights = " + top
                + "\nopponents.'a.Bot'.settings.named.weights = " + table);

        assertThat(weights(loadout.plan().against("a.Bot"))).isEqualTo(expected);
        assertThat(weights(loadout.against("a.Bot").plan().base())).isEqualTo(expected);
        assertThat(loadout.toToml())
                .contains("[settings.named.weights]\nlateral-speed = ")
                .doesNotContain("weights = [");
        assertThat(load(loadout.toToml()).plan()).isEqualTo(loadout.plan());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            weights.lateral-sped = 1 | unknown key "lateral-sped" in named.weights; did you mean "lateral-speed"?
            weights.age = 10         | named.weights.age = 10 is out of range: each any to 9
            weights.age = "x"        | named.weights.age must be a number, not "x"
            weights = [1, 2]         | named.weights must list 3 numbers, not 2
            guns.age = 1             | named.guns must be a list in square brackets, not a table
            guns = ["crowd"]         | named.guns cannot list "crowd": it cannot run a gun that implements Observer
            """)
    void aBadValueGetsLineAndCause(String line, String cause) {
        assertThatThrownBy(() -> load("extends = 'classic'\nsettings.named." + line))
                .hasMessageEndingWith("my.toml:2: " + cause);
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
    void aTableThatExtendsALoadoutHasThatLoadoutsDefaultsToo() {
        Loadout loadout = load("""
                extends = 'shielder'
                settings.main-gun.neighbours = 7
                settings.head-on.plugin = 'linear'
                settings.fixed.power = 0.5
                melee = { extends = 'champion' }
                opponents.'a.Bot' = { extends = 'champion' }
                opponents.'b.Bot' = { extends = 'champion', power = 'fixed' }
                """);
        Plan plan = loadout.plan();

        assertThat(List.of(plan.against("a.Bot"), plan.melee().orElseThrow()))
                .containsOnly(Fixtures.loadout("champion").plan().base());
        assertThat(plan.against("b.Bot").power().orElseThrow().settings().get(0).numbers())
                .containsExactly(0.5);
        assertThat(load(loadout.toToml()).plan()).isEqualTo(plan);
    }

    @Test
    void aTableCanExtendAFileThatLeavesPartsToTheOuterLoadout() {
        UserFiles.writeText(folder.resolve("guns.toml"), "guns = ['named', 'main-gun']");
        PartSetPlan parts = load("""
                        extends = 'champion'
                        settings.named.weights.age = 9
                        opponents.'a.Bot'.extends = 'guns.toml'
                        """).plan().against("a.Bot");

        assertThat(weights(parts)).isEqualTo("[1.0, 2.0, 3.0]");
        assertThat(parts.guns().get(1).id()).isEqualTo("knn");
    }

    @Test
    void aMovementThatAlsoPredictsBulletsIsListedAsAMovement() {
        assertThat(catalog.get("wave-surfing").kind()).isEqualTo("movement");
        assertThat(catalog.get("imitate").kind()).isEqualTo("danger model");
    }
}
