package hardpoint.assembly.loadout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.SettingValue;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadoutTest {
    private static final String SNIPER = """
            extends = "plain"
            name = "mine.Sniper"
            guns = ["head-on", "guess-factor", "forgetful"]
            power = "fixed"

            [settings.guess-factor]
            bins = 47

            [settings.forgetful]
            plugin = "guess-factor"
            decay = 0.9

            [melee]
            movement = "still"

            [opponents."sample.Walls"]
            guns = ["crowd"]
            settings.fixed.power = 3
            """;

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

    @Test
    void mergesTheExtendedLoadoutThenThisOneThenTheOpponentsTable() {
        Plan plan = load(SNIPER).plan();
        assertThat(plan.base().movement().orElseThrow().id()).isEqualTo("orbit");
        assertThat(plan.base().guns().get(1).settings()).containsExactly(SettingValue.of(47), SettingValue.of(1));
        assertThat(plan.base().guns().get(2).settings()).containsExactly(SettingValue.of(31), SettingValue.of(0.9));
        assertThat(plan.melee().orElseThrow().movement().orElseThrow().id()).isEqualTo("still");
        assertThat(plan.against("sample.Walls").guns()).map(PartPlan::id).containsExactly("crowd");
        assertThat(plan.against("sample.Walls").power().orElseThrow().settings())
                .containsExactly(SettingValue.of(3));
    }

    @Test
    void whatShowPrintsIsTheSameLoadout() {
        Loadout loadout = load(SNIPER);
        assertThat(loadout.toToml()).contains("decay = 1.0").doesNotContain("extends");
        assertThat(load(loadout.toToml()).plan()).isEqualTo(loadout.plan());
    }

    @Test
    void aFileSavedOnWindowsIsTheSameLoadout() {
        assertThat(load("\uFEFF" + SNIPER.replace("\n", "  \r\n")).plan())
                .isEqualTo(load(SNIPER).plan());
    }

    @Test
    void challengeFormsReachEveryTable() {
        PartSetPlan targeting =
                load(SNIPER).in(Optional.of(Challenge.TARGETING)).plan().against("sample.Walls");
        assertThat(targeting.movement()).isEmpty();
        assertThat(targeting.power()).isEmpty();
        assertThat(targeting.steadyPower()).isEqualTo(3);
        assertThat(load(SNIPER)
                        .in(Optional.of(Challenge.MOVEMENT))
                        .plan()
                        .against("sample.Walls")
                        .steadyPower())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "guns = [\"head-on\"|Unexpected end of input",
                "movment = 'still'|unknown key \"movment\" in a loadout; did you mean \"movement\"?",
                "guns = ['gues-factor']|unknown gun \"gues-factor\"; did you mean \"guess-factor\"?",
                "guns = ['still']|\"still\" is a movement, not a gun",
                "guns = 'head-on'|guns must be a list in square brackets, not \"head-on\"",
                "guns = []|guns must name at least one gun",
                "guns = ['head-on', 'head-on']|guns names \"head-on\" twice",
                "settings.guess-factor.bin = 3|unknown key \"bin\" in settings.guess-factor; did you mean \"bins\"?",
                "settings.guess-factor.bins = 2.5|guess-factor.bins must be a whole number, not 2.5",
                "settings.guess-factor.bins = 1000|guess-factor.bins = 1000 is out of range: 3 to 151",
                "settings.fixed.power = nan|fixed.power = NaN is out of range: 0 to 3",
                "settings.fixd.power = 1|unknown plugin \"fixd\"; did you mean \"fixed\"?",
                "settings.named.feature = 'drfit-8'|named.feature cannot be \"drfit-8\"; did you mean \"drift-8\"?",
                "opponents.sample.Walls.guns = ['head-on']|\"sample\" is not a robot's full name",
                "opponents.'a.B'.expect = 101|expect = 101 is out of range: 0 to 100",
                "opponents.'a.B'.memory = 'gone.memory'|cannot read",
                "keep-memory = 'yes'|keep-memory must be true or false",
                "melee.name = 'a.B'|unknown key \"name\" in melee",
                "name = 'Sniper'|the robot name \"Sniper\" must be a Java package and class",
                "name = 'robocode.Sniper'|the robot name \"robocode.Sniper\" cannot be used",
                "version = 1.0|version must be text in quotes, not 1.0",
                "version = '../1'|a version is 1 to 64 letters",
                "colors.body = 'red'|the colour \"red\" must look like"
            })
    void aBadLoadoutGetsFileLineAndCause(String line, String cause) {
        assertThatThrownBy(() -> load("extends = 'plain'\n\n" + line))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith(folder.resolve("my.toml") + ":3: " + cause);
    }

    @Test
    void aCycleIsSpelledOut() {
        UserFiles.writeText(folder.resolve("other.toml"), "extends = 'my.toml'");
        assertThatThrownBy(() -> load("extends = 'other.toml'"))
                .hasMessageEndingWith("other.toml:1: extends runs in a cycle: my.toml -> other.toml -> my.toml");
    }

    @Test
    void aDamagedLoadoutIsReadOrRefusedButNeverCrashes() {
        Random random = new Random(1);
        String whole = load(SNIPER + "[opponents.'a.Bot']\nextends = 'strong'").toToml();
        List<String> damage = List.of("", "[", "\"", "=", ".", "-9", "{}", "\n");
        for (int attempt = 0; attempt < 500; attempt++) {
            int at = random.nextInt(whole.length());
            String text = new StringBuilder(whole)
                    .replace(at, at + random.nextInt(12), damage.get(random.nextInt(damage.size())))
                    .toString();
            Throwable thrown = catchThrowable(() -> Loadout.parse(text, "damaged", install.catalog()));
            assertThat(thrown == null || thrown instanceof UserError)
                    .as("%s from %s", thrown, text)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a.Bot_1.0.jar,a.Bot 1.0",
        "a.My_Bot_.0.5,a.My_Bot .0.5",
        "'  a.Bot \u00a0v6.03 ',a.Bot v6.03",
        "a.Bot_0.005h.053-noshield.JAR,a.Bot 0.005h.053-noshield",
        "a.My_Bot,a.My_Bot 2",
        "a.Bot 1 (2),a.Bot 1"
    })
    void anOpponentIsKnownAsPeopleTypeIt(String typed, String scanned) {
        Plan plan = load("extends = 'plain'\n[opponents.'" + typed + "']\nmovement = 'still'")
                .plan();

        assertThat(plan.against(scanned).movement().orElseThrow().id()).isEqualTo("still");
    }

    @Test
    void aTableCanStartFromAnotherLoadout() {
        Plan plan = load("extends = 'plain'\n[opponents.'a.Bot']\nextends = 'strong'\ntactics = []")
                .plan();

        assertThat(plan.against("a.Bot"))
                .isEqualTo(install.shipped("strong").plan().base().withoutTactics());
    }

    @Test
    void limitsAreRefusedByName() {
        for (int depth = 0; depth < 40; depth++) {
            UserFiles.writeText(folder.resolve(depth + ".toml"), "extends = '" + (depth + 1) + ".toml'");
        }

        assertThatThrownBy(() -> load("extends = '0.toml'")).hasMessageContaining("deeper than the limit of 32");
        assertThatThrownBy(() -> load("#".repeat(5 << 20))).hasMessageContaining("limit of 4 MB");
        assertThatThrownBy(() -> load("extends = 'plain'\nguns = [" + "'head-on',".repeat(65) + "]"))
                .hasMessageContaining("limit of 64 parts");
        assertThatThrownBy(() -> load("guns = " + "[".repeat(100_000))).isInstanceOf(UserError.class);
    }
}
