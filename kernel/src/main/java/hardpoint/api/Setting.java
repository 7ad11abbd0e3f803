package hardpoint.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares one field of a plugin's settings record. Its type is {@code int}, {@code double}, {@code boolean}, an
 * enum, {@code List<Double>} or {@link Lineup}. A loadout spells {@code hopDistance} as {@code hop-distance}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Setting {
    /** As text; a list is separated by commas. */
    String byDefault();

    double min() default Double.NEGATIVE_INFINITY;

    double max() default Double.POSITIVE_INFINITY;

    /** For a list: whether it must be as long as its default. */
    boolean fixedLength() default false;

    /**
     * For a list of numbers: enums whose constants name the numbers, in order. A loadout can then set some of them in
     * a table, as in {@code weights = { wall-ahead = 0.8 }}. The list must be as long as its default.
     */
    Class<? extends Enum<?>>[] names() default {};

    /**
     * For a list of numbers, one for each member of some lineups: the keys of those lineups, which are declared before it.
     * A loadout can then set them in a table, by the members' names. The default has one number for each lineup, which
     * is for any member that the table does not name.
     */
    String[] forMembersOf() default {};

    /** For a lineup: types that it may not list, because the part could not run them properly. */
    Class<?>[] refuses() default {};

    /** Whether {@code hardpoint tune} may search it. */
    boolean tunable() default true;

    String meaning();
}
