package hardpoint.lab.specialize;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.play.Challenger;
import java.util.List;
import java.util.stream.Stream;

/** The base, with some changes against one opponent. */
record VariantDraft(VariantBuilder builder, String opponent, List<LoadoutChange> changes) {
    VariantDraft with(List<LoadoutChange> more) {
        return new VariantDraft(
                builder,
                opponent,
                Stream.concat(changes.stream(), more.stream()).toList());
    }

    /** With the changes in the opponent's table. */
    Loadout loadout() {
        return builder.variant(opponent, LoadoutChange.table(changes));
    }

    /** A loadout of only the parts and settings that meet the opponent. */
    Loadout parts() {
        return loadout().against(opponent);
    }

    Challenger robot() {
        return Challenger.candidate(loadout(), builder.temp);
    }
}
