package hardpoint.lab.replay;

import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.Plan;
import hardpoint.robot.TurnCodec;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Whom a battle is against, as far as that decides which of a loadout's parts are used.
 *
 * @param duelEnemy the name that the robot sees; empty in a melee
 */
public record Opposition(Optional<String> duelEnemy) {
    public static final Opposition MELEE = new Opposition(Optional.empty());

    public static Opposition duel(String enemy) {
        return new Opposition(Optional.of(enemy));
    }

    /** Read from the turns, since the robot may have seen another name than the recording's label. */
    public static Opposition of(Recording recording) {
        TurnCodec codec = new TurnCodec();
        ByteBuffer turns = recording.content().turns().duplicate();
        while (turns.hasRemaining()) {
            Observation observation = codec.read(turns).observation();
            if (observation.others() > 1) {
                return MELEE;
            }
            for (Event event : observation.events()) {
                if (event instanceof Event.Scan scan && !scan.sentry()) {
                    return duel(scan.name());
                }
            }
        }
        return duel(recording.opponent());
    }

    /** The tables of a loadout whose parts run in such a battle. The duel parts watch a melee too. */
    public List<LoadoutTable> tables(Plan plan) {
        return duelEnemy
                .map(enemy -> List.of(LoadoutTable.against(plan, enemy)))
                .orElseGet(() -> Stream.concat(LoadoutTable.melee(plan).stream(), Stream.of(LoadoutTable.top(plan)))
                        .toList());
    }

    /** The table that supplies a part in such a battle, if the part runs in it. */
    public Optional<LoadoutTable> tableWith(Plan plan, String part) {
        return tables(plan).stream()
                .filter(table -> table.part(part).isPresent())
                .findFirst();
    }
}
