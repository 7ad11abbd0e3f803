package hardpoint.testkit;

import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.RoundResult;
import hardpoint.api.World;

/** Passes turns and rounds on to a part, if that part is an observer. */
class ForwardingObserver implements Observer {
    private final Observer observer;

    ForwardingObserver(Part part) {
        observer = part instanceof Observer watching ? watching : new Observer() {};
    }

    @Override
    public void onRoundStart(World world) {
        observer.onRoundStart(world);
    }

    @Override
    public void observe(World world) {
        observer.observe(world);
    }

    @Override
    public void onRoundEnd(RoundResult result) {
        observer.onRoundEnd(result);
    }
}
