package hardpoint.lab.specialize;

import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.InstallPaths;
import hardpoint.plan.PartPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The parts that a variant may take up besides those of its base. */
public enum PartPool {
    /** The user's own plugins, and the robot that the base hosts. */
    OWN,
    /** Those, and Hardpoint's parts and whole loadouts too. */
    SHIPPED_TOO;

    /** The ids of the pool's parts of one kind, less those in use. */
    Stream<String> others(Loadout loadout, Class<?> point, List<PartPlan> used) {
        Path shipped = InstallPaths.locate().plugins().toAbsolutePath().normalize();
        return loadout.catalog().all().stream()
                .filter(extension -> point.isAssignableFrom(extension.type()))
                .filter(extension -> extension.id().equals(PartPlan.HOSTED)
                        ? loadout.guest().isPresent()
                        : this == SHIPPED_TOO
                                || !loadout.catalog().jarOf(extension.plugin()).startsWith(shipped))
                .map(ExtensionInfo::id)
                .filter(id -> used.stream().noneMatch(part -> part.id().equals(id)));
    }
}
