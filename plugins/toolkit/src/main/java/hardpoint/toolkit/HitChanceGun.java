package hardpoint.toolkit;

import hardpoint.api.Gun;
import hardpoint.api.Wave;
import java.util.function.DoubleUnaryOperator;

/** A gun that can rate every guess factor, and so can be part of an {@code ensemble}. */
public interface HitChanceGun extends Gun {
    /** For each guess factor on this wave, the chance from 0 to 1 that a bullet fired there hits. */
    DoubleUnaryOperator hitChances(Wave wave);
}
