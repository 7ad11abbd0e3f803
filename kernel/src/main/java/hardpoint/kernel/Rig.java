package hardpoint.kernel;

import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.FirePower;
import hardpoint.api.Movement;
import hardpoint.api.Physics;
import hardpoint.api.Radar;
import hardpoint.api.Tactic;
import hardpoint.api.Takeover;
import hardpoint.api.TargetChoice;
import hardpoint.api.World;
import hardpoint.plan.RigPlan;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts that decide together, guns aside, and what the robot does in place of one that is absent or benched. */
final class Rig {
    private final @Nullable Mount<Movement> movement;
    private final @Nullable Mount<FirePower> power;
    private final @Nullable Mount<Radar> radar;
    private final @Nullable Mount<TargetChoice> target;
    private final List<Mount<Tactic>> tactics;
    private final double steadyPower;

    Rig(RigPlan plan, Armoury armoury) {
        movement = plan.movement()
                .map(part -> armoury.shared(part, Movement.class))
                .orElse(null);
        power = plan.power().map(part -> armoury.shared(part, FirePower.class)).orElse(null);
        radar = plan.radar().map(part -> armoury.shared(part, Radar.class)).orElse(null);
        tactics = plan.tactics().stream()
                .map(part -> armoury.shared(part, Tactic.class))
                .toList();
        target = plan.target()
                .map(part -> armoury.shared(part, TargetChoice.class))
                .orElse(null);
        steadyPower = plan.steadyPower();
    }

    Stream<Mount<?>> mounts() {
        return Stream.<Mount<?>>concat(
                Stream.of(movement, power, radar, target).filter(Objects::nonNull), tactics.stream());
    }

    void chooseTarget(WorldModel world) {
        if (target != null && world.living().size() > 1) {
            List<Enemy> candidates = List.copyOf(world.targets());
            if (candidates.size() > 1) {
                world.aimAt(
                        world.enemies().indexOf(target.ask((part, among) -> part.choose(world, among), candidates)));
            }
        }
    }

    @Nullable
    Takeover takeover(World world) {
        for (Mount<Tactic> tactic : tactics) {
            Optional<Takeover> wish = tactic.ask(Tactic::act, world);
            if (wish != null && wish.isPresent()) {
                return wish.get();
            }
        }
        return null;
    }

    Drive drive(World world) {
        Drive drive = movement == null ? null : movement.ask(Movement::drive, world);
        return drive == null ? Drive.STILL : drive;
    }

    double power(World world, Enemy target) {
        return power == null ? steadyPower : power.askNumber((part, at) -> part.power(world, at), target, steadyPower);
    }

    double radarTurn(World world) {
        return radar == null ? Physics.RADAR_TURN : radar.askNumber(Radar::turn, world, Physics.RADAR_TURN);
    }
}
