package hardpoint.kernel.variant;

import hardpoint.api.Remembering;
import hardpoint.api.RoundResult;
import hardpoint.kernel.parts.GuardedPart;
import hardpoint.kernel.world.EnemyModel;
import hardpoint.memory.MemorySource;
import hardpoint.memory.OpponentMemory;
import hardpoint.memory.PartMemory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A battle with one enemy: what is remembered of it, and whether it behaves as its variant expects. */
public final class DuelMemory {
    private static final Logger LOG = LoggerFactory.getLogger("hardpoint");

    private final EnemyModel enemy;
    private final String name;
    private final VariantFallback fallback;
    private final long origin;
    private final Deque<PartMemory> unrestored = new ArrayDeque<>();
    private boolean complained;
    private boolean fellBack;

    public DuelMemory(EnemyModel enemy, Plan plan, MemorySource memorySource) {
        this.enemy = enemy;
        name = Plan.robotName(enemy.name());
        Optional<Variant> variant = plan.variantFor(name);
        fallback = new VariantFallback(variant.map(Variant::expect).orElse(0.0));
        byte[] shipped = variant.map(Variant::memory).orElse(new byte[0]);
        origin = OpponentMemory.originOf(shipped);
        List<PartMemory> partMemories = memorySource
                .about(name)
                .filter(kept -> !kept.isSupersededBy(shipped))
                .or(() -> read(shipped))
                .map(OpponentMemory::partMemories)
                .orElse(List.of());
        for (PartMemory partMemory : partMemories) {
            if (partMemory.suits(plan.against(name))) {
                unrestored.add(partMemory);
            } else {
                ignore(partMemory.part(), "the loadout has no such " + partMemory.extensionId());
            }
        }
    }

    private Optional<OpponentMemory> read(byte[] shipped) {
        try {
            return shipped.length == 0 ? Optional.empty() : Optional.of(OpponentMemory.read(shipped));
        } catch (IOException problem) {
            ignore("the robot", problem.getMessage());
            return Optional.empty();
        }
    }

    public EnemyModel enemy() {
        return enemy;
    }

    public boolean isRestoring() {
        return !unrestored.isEmpty();
    }

    /** One part a turn, which keeps each turn short. No gun can fire this early anyway. */
    public void restoreNext(List<GuardedPart<?>> parts) {
        PartMemory partMemory = unrestored.remove();
        forEachRemembering(parts, (plan, part) -> {
            if (plan.name().equals(partMemory.part())) {
                restore(partMemory, part);
            }
        });
    }

    /** Includes the members of a gun, whose faults count as that gun's. */
    private static void forEachRemembering(List<GuardedPart<?>> parts, BiConsumer<PartPlan, Remembering> action) {
        for (GuardedPart<?> guarded : parts) {
            if (guarded.holds(Remembering.class)) {
                guarded.tell((part, plan) -> withMembers(plan, (Remembering) part, action), guarded.plan());
            }
        }
    }

    private static void withMembers(PartPlan plan, Remembering part, BiConsumer<PartPlan, Remembering> action) {
        action.accept(plan, part);
        part.members()
                .forEach((name, member) -> plan.withInner()
                        .skip(1)
                        .filter(inner -> inner.name().equals(name))
                        .findFirst()
                        .ifPresent(inner -> withMembers(inner, member, action)));
    }

    private void restore(PartMemory partMemory, Remembering part) {
        try {
            partMemory.restoreInto(part, enemy);
        } catch (IOException problem) {
            ignore(partMemory.part(), Objects.requireNonNullElse(problem.getMessage(), "it ends too soon"));
        }
    }

    private void ignore(String part, @Nullable String cause) {
        if (!complained) {
            complained = true;
            LOG.warn("ignored what {} remembered of {}: {}", part, name, cause);
        }
    }

    /**
     * Empty if the enemy's name is hidden or no part remembers. So it is after a fall-back too: the next battle starts
     * with the variant again, and what the base has learned would hide the variant's memory.
     */
    public Optional<OpponentMemory> memory(List<GuardedPart<?>> parts) {
        // A gun that is listed both by itself and as a member is saved once.
        Map<String, PartMemory> byName = new LinkedHashMap<>();
        forEachRemembering(parts, (plan, part) -> byName.computeIfAbsent(plan.name(), unused -> save(plan, part)));
        return fellBack || byName.isEmpty() || name.startsWith("#")
                ? Optional.empty()
                : Optional.of(
                        new OpponentMemory(name, (float) fallback.conceded(), List.copyOf(byName.values()), origin));
    }

    private PartMemory save(PartPlan plan, Remembering part) {
        try {
            return PartMemory.of(plan.name(), plan.id(), part, enemy);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    public void endRound(RoundResult result) {
        fallback.endRound(result);
    }

    /** Whether the variant should give way to the base. It answers true at most once. */
    public boolean decideToFallBack() {
        if (fellBack || !fallback.isSurprised()) {
            return false;
        }
        LOG.info("{} does not behave as recorded; falling back to the base loadout", name);
        fellBack = true;
        return true;
    }
}
