package hardpoint.kernel.variant;

import hardpoint.api.Remembering;
import hardpoint.api.RoundResult;
import hardpoint.kernel.parts.GuardedPart;
import hardpoint.kernel.world.EnemyModel;
import hardpoint.memory.MemorySource;
import hardpoint.memory.OpponentMemory;
import hardpoint.memory.PartMemory;
import hardpoint.plan.Plan;
import hardpoint.plan.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A battle with one enemy: what is remembered of it, and whether it behaves as its variant expects. */
public final class DuelMemory {
    private static final Logger LOG = LoggerFactory.getLogger("hardpoint");

    private final EnemyModel enemy;
    private final String name;
    private final VariantFallback fallback;
    private final Deque<PartMemory> unrestored = new ArrayDeque<>();
    private boolean complained;
    private boolean fellBack;

    public DuelMemory(EnemyModel enemy, Plan plan, MemorySource memorySource) {
        this.enemy = enemy;
        name = Plan.robotName(enemy.name());
        Optional<Variant> variant = plan.variantFor(name);
        fallback = new VariantFallback(variant.map(Variant::expect).orElse(0.0));
        // What was kept has grown from what was shipped.
        List<PartMemory> partMemories = memorySource
                .about(name)
                .or(() -> variant.flatMap(this::shipped))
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

    private Optional<OpponentMemory> shipped(Variant variant) {
        try {
            return variant.memory().length == 0 ? Optional.empty() : Optional.of(OpponentMemory.read(variant.memory()));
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
        for (GuardedPart<?> guarded : parts) {
            if (guarded.name().equals(partMemory.part()) && guarded.holds(Remembering.class)) {
                guarded.tell((part, unused) -> restore(partMemory, (Remembering) part), partMemory);
            }
        }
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

    /** Empty if the enemy's name is hidden, or no part remembers. */
    public Optional<OpponentMemory> memory(List<GuardedPart<?>> parts) {
        List<PartMemory> partMemories = new ArrayList<>();
        for (GuardedPart<?> guarded : parts) {
            if (guarded.holds(Remembering.class)) {
                guarded.tell((part, into) -> into.add(save(guarded, (Remembering) part)), partMemories);
            }
        }
        return partMemories.isEmpty() || name.startsWith("#")
                ? Optional.empty()
                : Optional.of(new OpponentMemory(name, (float) fallback.conceded(), partMemories));
    }

    private PartMemory save(GuardedPart<?> guarded, Remembering part) {
        try {
            return PartMemory.of(guarded.name(), guarded.extensionId(), part, enemy);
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
