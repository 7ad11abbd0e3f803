package hardpoint.lab.specialize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.specialize.LoadoutChange.Kind;
import hardpoint.lab.why.Explanation.BattleTurn;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.Slice;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuspectedChangesIT {
    private static final Catalog CATALOG =
            Catalog.load(List.of(InstallPaths.locate().plugins()));

    private static Loadout loadout(String name) {
        return new LoadoutFiles(InstallPaths.locate().config()).load(name, CATALOG);
    }

    private static List<LoadoutChange> changes(String base, List<Cause> causes, Slice... drivers) {
        return SuspectedChanges.of(
                loadout(base),
                new Diagnosis(15, causes, List.of(drivers)),
                Map.of("champion", loadout("champion"), "shielder", loadout("shielder")));
    }

    private static List<Cause> cause(Cause.Kind kind, String part) {
        return List.of(new Cause(kind, part, "", 5, "", new BattleTurn("", "", 1, 1)));
    }

    @ParameterizedTest
    @CsvSource({"10,LIKELY", "500,SUSPECTED_PART", "5000,SUSPECTED_PART"})
    void aTacticThatConcedesIsDroppedOrSetAsAShippedLoadoutHasIt(int shots, Kind dropping) {
        List<LoadoutChange> changes = changes(
                "champion",
                List.of(),
                new Slice("wave-surfing", 10, 0, 1000, 50),
                new Slice("bullet-shield", 1, 0, shots, 4));

        assertThat(changes)
                .map(LoadoutChange::label, LoadoutChange::kind)
                .containsExactly(
                        tuple("tactics = [\"ram-finish\"]", dropping),
                        tuple("bullet-shield set as in shielder", Kind.SUSPECTED_PART));
    }

    @Test
    void aPartThatConcedesWithNoFaultIsLeftAlone() {
        assertThat(changes("champion", List.of(), new Slice("wave-surfing", 10, 0, 1000, 50)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "POWER_TOO_HIGH,'',thrifty.power,thrifty.",
        "CLOSE_RANGE,stop-and-go,stop-and-go.distance,stop-and-go.",
        "GUN_BIAS,guess-factor,guess-factor.bins,guess-factor."
    })
    void aCauseOpensTheSettingsOfItsPartAlone(Cause.Kind kind, String part, String slot, String prefix) {
        List<LoadoutChange> changes = changes("classic", cause(kind, part));

        assertThat(changes).map(LoadoutChange::slot).allMatch(each -> each.startsWith(prefix));
        assertThat(changes).filteredOn(change -> change.slot().equals(slot)).hasSize(4);
    }

    @Test
    void aGunThatWouldHitMoreIsTriedAlone() {
        assertThat(changes("classic", cause(Cause.Kind.GUN_CHOICE, "head-on")))
                .map(LoadoutChange::label, LoadoutChange::kind)
                .containsExactly(tuple("guns = [\"head-on\"]", Kind.LIKELY));
    }
}
