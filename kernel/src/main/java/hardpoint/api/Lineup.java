package hardpoint.api;

import java.util.List;
import org.pf4j.ExtensionPoint;

/** A setting that names other extensions, such as a surfer's danger models. */
public interface Lineup<T extends ExtensionPoint> {
    List<String> names();

    /** A fresh instance of each, in order, with its own settings from the loadout. */
    List<T> create();
}
