package hardpoint.plugins.power;

import hardpoint.api.Arena;
import hardpoint.api.Physics;

/**
 * What one side's fire does to the two robots' energy, on average, in one turn.
 *
 * @param damage the energy that the target loses
 * @param cost the energy that the shooter spends, less what its hits give back
 * @param shotVariance the variance of the energy lead that comes from each shot's hitting or missing
 * @param estimateVariance the variance that comes from not knowing the hit rate exactly
 */
record EnergyRates(double damage, double cost, double shotVariance, double estimateVariance) {
    static EnergyRates of(Arena arena, NormalizedHitRate shooter, double power, double distance) {
        double rate = shooter.hitRate(power, distance);
        double interval = arena.turnsToCool(Physics.heat(power));
        double swing = Physics.damage(power) + Physics.refund(power);
        double meanSwing = rate * swing / interval;
        return new EnergyRates(
                rate * Physics.damage(power) / interval,
                (power - rate * Physics.refund(power)) / interval,
                rate * (1 - rate) * swing * swing / interval,
                meanSwing * meanSwing * shooter.relativeVariance());
    }
}
