package hardpoint.plugins.basics;

import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.FirePower;
import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Movement;
import hardpoint.api.Physics;
import hardpoint.api.Radar;
import hardpoint.api.Wave;
import hardpoint.api.World;
import jakarta.inject.Singleton;
import org.pf4j.Extension;

/** In a battle the hosted robot takes this part's place. It answers only in a replay, where no robot runs. */
@Extension
@Singleton
@Id(value = "hosted", summary = "The gun, movement, fire power or radar of the robot that the key `hosted` names.")
public final class HostedStandIn implements Gun, Movement, FirePower, Radar {
    @Override
    public double aim(Wave wave) {
        return wave.bearing();
    }

    @Override
    public Drive drive(World world) {
        return Drive.STILL;
    }

    @Override
    public double power(World world, Enemy target) {
        return 1;
    }

    @Override
    public double turn(World world) {
        return Physics.RADAR_TURN;
    }
}
