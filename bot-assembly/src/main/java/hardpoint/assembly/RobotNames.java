package hardpoint.assembly;

import hardpoint.plan.Plan;
import javax.lang.model.SourceVersion;

/** Robots' names as people type them. */
public final class RobotNames {
    private RobotNames() {}

    /** With one plain space wherever there was any. */
    public static String spaced(String typed) {
        return typed.replaceAll("[\\h\\s]+", " ").strip();
    }

    /** As the engine has it, also from a file name such as {@code pkg.Bot_1.0.jar} or a copy's {@code pkg.Bot (2)}. */
    public static String tidy(String typed) {
        String name = Plan.robotName(spaced(typed));
        String stem = name.replaceFirst("(?i)\\.jar$", "");
        if (stem.contains(" ") || (stem.equals(name) && SourceVersion.isName(name))) {
            return stem;
        }
        // A class may have underscores too, so it is the longest start that can be one.
        for (int cut = stem.lastIndexOf('_'); cut > 0; cut = stem.lastIndexOf('_', cut - 1)) {
            if (SourceVersion.isName(stem.substring(0, cut))) {
                return stem.substring(0, cut) + " " + stem.substring(cut + 1);
            }
        }
        return stem;
    }
}
