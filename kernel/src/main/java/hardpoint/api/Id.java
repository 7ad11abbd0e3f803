package hardpoint.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The name by which a loadout picks an extension. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Id {
    /** Lower-case letters, digits and hyphens. */
    String value();

    /** One sentence for {@code hardpoint plugins}. */
    String summary() default "";
}
