package hardpoint.kernel.parts;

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
import hardpoint.kernel.turn.Tracer;
import hardpoint.kernel.world.WorldModel;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts that decide together, guns aside, and what the robot does in place of one that is absent or has failed. */
public final class ActiveParts {
    private final @Nullable GuardedPart<Movement> movement;
    private final @Nullable GuardedPart<FirePower> power;
    private final @Nullable GuardedPart<Radar> radar;
    private final @Nullable GuardedPart<TargetChoice> target;
    private final List<GuardedPart<Tactic>> tactics;
    private final double steadyPower;
    private final Tracer tracer;
    private final boolean hostedMovement;

    ActiveParts(PartSetPlan plan, PartFactory partFactory) {
        movement = plan.movement()
                .map(part -> partFactory.shared(part, Movement.class))
                .orElse(null);
        power = plan.power()
                .map(part -> partFactory.shared(part, FirePower.class))
                .orElse(null);
        radar = plan.radar().map(part -> partFactory.shared(part, Radar.class)).orElse(null);
        tactics = plan.tactics().stream()
                .map(part -> partFactory.shared(part, Tactic.class))
                .toList();
        target = plan.target()
                .map(part -> partFactory.shared(part, TargetChoice.class))
                .orElse(null);
        tracer = partFactory.tracer();
        steadyPower = plan.steadyPower();
        hostedMovement = plan.movement().filter(PartPlan::isHosted).isPresent();
    }

    Stream<GuardedPart<?>> guardedParts() {
        return Stream.<GuardedPart<?>>concat(
                Stream.of(movement, power, radar, target).filter(Objects::nonNull), tactics.stream());
    }

    /** False in a targeting challenge, once the movement has failed, and for a hosted one, which searches by itself. */
    public boolean canMove() {
        return !hostedMovement && movement != null && !movement.failed();
    }

    /** False in a movement challenge. */
    public boolean canFire() {
        return power != null || steadyPower > 0;
    }

    public void chooseTarget(WorldModel world) {
        if (target != null && world.living().size() > 1) {
            List<Enemy> candidates = List.copyOf(world.targets());
            if (candidates.size() > 1) {
                world.aimAt(
                        world.enemies().indexOf(target.ask((part, among) -> part.choose(world, among), candidates)));
            }
        }
    }

    @Nullable
    public Takeover takeover(World world) {
        for (GuardedPart<Tactic> tactic : tactics) {
            Optional<Takeover> takeover = tactic.ask(Tactic::act, world);
            if (takeover != null && takeover.isPresent()) {
                tracer.drives(tactic.name(), true);
                return takeover.get();
            }
        }
        return null;
    }

    public Drive drive(World world) {
        Drive drive = movement == null ? null : movement.ask(Movement::drive, world);
        tracer.drives(movement == null || drive == null ? Tracer.KERNEL : movement.name(), false);
        return drive == null ? Drive.STILL : drive;
    }

    public double power(World world, Enemy target) {
        return power == null ? steadyPower : power.askNumber((part, at) -> part.power(world, at), target, steadyPower);
    }

    public double radarTurn(World world) {
        return radar == null ? Physics.RADAR_TURN : radar.askNumber(Radar::turn, world, Physics.RADAR_TURN);
    }
}
