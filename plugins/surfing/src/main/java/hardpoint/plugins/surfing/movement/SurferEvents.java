package hardpoint.plugins.surfing.movement;

import hardpoint.api.EventLog;

/** What the surfer reports to the event log. A detection comes and goes, so it is marked only once in a round. */
final class SurferEvents {
    private final EventLog log;
    private boolean markedRammer;
    private boolean markedMirror;

    SurferEvents(EventLog log) {
        this.log = log;
    }

    void startRound() {
        markedRammer = false;
        markedMirror = false;
    }

    void fleeing(double distance) {
        log.count("turns fleeing a rammer", 1);
        if (!markedRammer) {
            markedRammer = true;
            log.mark("detected a rammer, {} pixels away", Math.round(distance));
        }
    }

    /** Takes what one turn's route search assumes about the enemy. */
    void searching(MovementPredictor.PredictionContext context) {
        log.count("route searches", 1);
        AntiMirror antiMirror = context.antiMirror();
        if (antiMirror != null) {
            log.count("turns leading a mirror mover", 1);
            if (!markedMirror) {
                markedMirror = true;
                log.mark("detected mirror movement, with a lag of {} turns", antiMirror.lag());
            }
        }
    }

    void searchCutShort() {
        log.count("route searches cut short by the budget", 1);
    }
}
