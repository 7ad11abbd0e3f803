package hardpoint.kernel;

import hardpoint.api.Remembering;
import hardpoint.memory.Archive;
import hardpoint.memory.Memo;
import hardpoint.memory.Memory;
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
final class Duel {
    private static final Logger LOG = LoggerFactory.getLogger("hardpoint");

    final EnemyModel enemy;
    private final String name;
    private final Scorecard scorecard;
    private final Deque<Memo> unrestored = new ArrayDeque<>();
    private boolean complained;
    private boolean fellBack;

    Duel(EnemyModel enemy, Plan plan, Archive archive) {
        this.enemy = enemy;
        name = Plan.robotName(enemy.name());
        Optional<Variant> variant = plan.variantFor(name);
        scorecard = new Scorecard(variant.map(Variant::expect).orElse(0.0));
        // What was kept has grown from what was shipped.
        List<Memo> memos = archive.about(name)
                .or(() -> variant.flatMap(this::shipped))
                .map(Memory::memos)
                .orElse(List.of());
        for (Memo memo : memos) {
            if (memo.suits(plan.against(name))) {
                unrestored.add(memo);
            } else {
                ignore(memo.part(), "the loadout has no such " + memo.plugin());
            }
        }
    }

    private Optional<Memory> shipped(Variant variant) {
        try {
            return variant.memory().length == 0 ? Optional.empty() : Optional.of(Memory.read(variant.memory()));
        } catch (IOException problem) {
            ignore("the robot", problem.getMessage());
            return Optional.empty();
        }
    }

    boolean isRestoring() {
        return !unrestored.isEmpty();
    }

    /** One part a turn, which keeps each turn short. No gun can fire this early anyway. */
    void restoreNext(List<Mount<?>> parts) {
        Memo memo = unrestored.remove();
        for (Mount<?> mount : parts) {
            if (mount.name().equals(memo.part()) && mount.holds(Remembering.class)) {
                mount.tell((part, unused) -> restore(memo, (Remembering) part), memo);
            }
        }
    }

    private void restore(Memo memo, Remembering part) {
        try {
            memo.restoreInto(part, enemy);
        } catch (IOException problem) {
            ignore(memo.part(), Objects.requireNonNullElse(problem.getMessage(), "it ends too soon"));
        }
    }

    private void ignore(String part, @Nullable String cause) {
        if (!complained) {
            complained = true;
            LOG.warn("ignored what {} remembered of {}: {}", part, name, cause);
        }
    }

    /** Empty if the enemy's name is hidden, or no part remembers. */
    Optional<Memory> memory(List<Mount<?>> parts) {
        List<Memo> memos = new ArrayList<>();
        for (Mount<?> mount : parts) {
            if (mount.holds(Remembering.class)) {
                mount.tell((part, into) -> into.add(save(mount, (Remembering) part)), memos);
            }
        }
        return memos.isEmpty() || name.startsWith("#")
                ? Optional.empty()
                : Optional.of(new Memory(name, (float) scorecard.conceded(), memos));
    }

    private Memo save(Mount<?> mount, Remembering part) {
        try {
            return Memo.of(mount.name(), mount.plugin, part, enemy);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** Returns whether the variant should now give way to the base. */
    boolean endRound(boolean won) {
        scorecard.endRound(enemy, won);
        if (fellBack || !scorecard.isSurprised()) {
            return false;
        }
        LOG.info("{} does not behave as recorded; falling back to the base loadout", name);
        fellBack = true;
        return true;
    }
}
