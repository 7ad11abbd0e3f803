package hardpoint.api;

import java.util.List;

/** Decides whom the guns aim at. */
public interface TargetChoice extends Observer {
    /** Asked on every turn with several candidates. A sentry is never one. {@link World#target} is the last choice. */
    Enemy choose(World world, List<Enemy> candidates);
}
