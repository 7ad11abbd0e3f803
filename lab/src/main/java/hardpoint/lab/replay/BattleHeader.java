package hardpoint.lab.replay;

import hardpoint.lab.recording.RecordedOpponent;
import hardpoint.lab.recording.Recording;

/**
 * What a replay's result says of the recording itself.
 *
 * @param fingerprint equal for copies of one battle
 */
public record BattleHeader(RecordedOpponent opponent, String fingerprint, int turns) {

    static BattleHeader of(Recording recording) {
        return new BattleHeader(RecordedOpponent.of(recording), recording.fingerprint(), recording.turnCount());
    }
}
