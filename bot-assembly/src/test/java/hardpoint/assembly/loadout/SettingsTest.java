package hardpoint.assembly.loadout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserFiles;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How settings merge: numbers by name, and tables that extend another loadout. */
class SettingsTest {
    private static SmallInstall install;

    @TempDir
    private Path folder;

    @BeforeAll
    static void install(@TempDir Path shared) throws URISyntaxException {
        install = SmallInstall.in(shared);
    }

    private Loadout load(String text) {
        return install.load(folder, text);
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
            { drift-8 = 8} | { others = 0 }        | { age = 7 }     | [0.0, 0.0, 7.0]
            """)
    void aTableChangesTheNumbersThatItNamesAndAListReplacesAll(String base, String top, String table, String expected) {
        UserFiles.writeText(
                folder.resolve("base.toml"), "extends = 'plain'\nguns = ['named']\nsettings.named.weights = " + base);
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
            start.hed-on = 1         | unknown key "hed-on" in named.start; did you mean "head-on"?
            guns.age = 1             | named.guns must be a list in square brackets, not a table
            guns = ["crowd"]         | named.guns cannot list "crowd": it cannot run a gun that implements Observer
            """)
    void aBadValueGetsLineAndCause(String line, String cause) {
        assertThatThrownBy(() -> load("extends = 'plain'\nsettings.named." + line))
                .hasMessageEndingWith("my.toml:2: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        guns = ['head-on', 'guess-factor'] | [2.0, 0.5]
        guns = ['guess-factor', 'head-on'] | [0.5, 2.0]
        guns = ['guess-factor']            | [0.5]
        start = [3]                        | [3.0]
        """)
    void aMemberKeepsItsNumberWhereverItStandsAndANewOneHasTheDefault(String change, String expected) {
        UserFiles.writeText(
                folder.resolve("base.toml"), "extends = 'plain'\nguns = ['named']\nsettings.named.start.head-on = 2");
        Loadout loadout = load("extends = 'base.toml'\nsettings.named." + change);

        assertThat(loadout.plan().base().guns().get(0).settings().get(3).numbers())
                .hasToString(expected);
        assertThat(load(loadout.toToml()).plan()).isEqualTo(loadout.plan());
    }

    @Test
    void aTableThatExtendsALoadoutHasThatLoadoutsDefaultsToo() {
        Loadout loadout = load("""
                extends = 'strong'
                settings.main-gun.bins = 7
                settings.head-on.plugin = 'guess-factor'
                settings.fixed.power = 0.5
                melee = { extends = 'strong' }
                opponents.'a.Bot' = { extends = 'strong' }
                opponents.'b.Bot' = { extends = 'strong', power = 'fixed' }
                """);
        Plan plan = loadout.plan();

        assertThat(List.of(plan.against("a.Bot"), plan.melee().orElseThrow()))
                .containsOnly(install.shipped("strong").plan().base());
        assertThat(plan.against("b.Bot").power().orElseThrow().settings().get(0).numbers())
                .containsExactly(0.5);
        assertThat(load(loadout.toToml()).plan()).isEqualTo(plan);
    }

    @Test
    void aTableCanExtendAFileThatLeavesPartsToTheOuterLoadout() {
        UserFiles.writeText(folder.resolve("guns.toml"), "guns = ['named', 'main-gun']");
        PartSetPlan parts = load("""
                        extends = 'strong'
                        settings.named.weights.age = 9
                        opponents.'a.Bot'.extends = 'guns.toml'
                        """).plan().against("a.Bot");

        assertThat(weights(parts)).isEqualTo("[1.0, 2.0, 3.0]");
        assertThat(parts.guns().get(1).id()).isEqualTo("guess-factor");
    }
}
