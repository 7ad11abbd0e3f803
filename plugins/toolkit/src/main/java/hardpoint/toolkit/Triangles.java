package hardpoint.toolkit;

/** Right triangles, as where a bullet's line meets a wave. */
public final class Triangles {
    private Triangles() {}

    /** The remaining side; 0 if the hypotenuse is too short to reach. */
    public static double leg(double hypotenuse, double otherLeg) {
        return Math.sqrt(Math.max(0, hypotenuse * hypotenuse - otherLeg * otherLeg));
    }
}
