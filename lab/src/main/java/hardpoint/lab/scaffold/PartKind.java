package hardpoint.lab.scaffold;

import com.google.common.base.CaseFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The parts that have a template. */
public enum PartKind {
    GUN("guns    = [\"ID\"]"),
    MOVEMENT("movement = \"ID\""),
    FIRE_POWER("power   = \"ID\""),
    RADAR("radar   = \"ID\""),
    TARGET_CHOICE("target  = \"ID\""),
    TACTIC("tactics = [\"ID\"]"),
    DANGER_MODEL("movement = \"wave-surfing\"\nsettings.wave-surfing.models = [\"nearest-danger\", \"ID\"]");

    private final String use;

    PartKind(String use) {
        this.use = use;
    }

    /** Takes the kind's name however its words are joined, or one of its words, such as "power". */
    public static Optional<PartKind> named(String typed) {
        String letters = typed.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
        return Arrays.stream(values())
                .filter(kind -> kind.word().replace("-", "").equals(letters)
                        || ("-" + kind.word() + "-").contains("-" + letters + "-"))
                .findFirst();
    }

    public String word() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, name());
    }

    /** The lines by which a loadout uses such a part. */
    public String loadoutLines(String id) {
        return use.replace("ID", id);
    }

    String className(String id) {
        return CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, id.endsWith("-" + word()) ? id : id + "-" + word());
    }
}
