package hardpoint.kernel.gun;

import hardpoint.api.Arena;
import hardpoint.api.Canvas;
import hardpoint.api.Part;
import hardpoint.api.Point;
import hardpoint.api.Shot;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.kernel.turn.Tracer;
import hardpoint.kernel.world.WorldModel;
import java.util.List;
import java.util.function.Function;

/** Draws what the kernel knows: enemy waves, our real waves with each gun's virtual bullet, and the scoreboard. */
public final class Painter {
    private static final List<Integer> GUN_COLOURS =
            List.of(0x56B4E9, 0xE69F00, 0x009E73, 0xF0E442, 0xCC79A7, 0xD55E00, 0xFFFFFF, 0x8888FF);
    private static final int OUR_WAVE = 0x446688;
    private static final int THEIR_WAVE = 0xAA4444;
    private static final int LINE_HEIGHT = 14;

    private Painter() {}

    public static void paint(Function<String, Canvas> layers, WorldModel world, List<VirtualGunArray> gunArrays) {
        Canvas canvas = layers.apply(Tracer.KERNEL);
        for (Shot shot : world.incoming()) {
            canvas.circle(shot.wave().origin(), shot.wave().radius(world.time()), THEIR_WAVE);
        }
        for (VirtualGunArray gunArray : gunArrays) {
            gunArray.gunWaves().forEach(gunWave -> paintGunWave(canvas, gunWave, world.time()));
            if (gunArray.enemy() == world.targetModel()) {
                paintScoreboard(canvas, gunArray.rows(), world.arena());
                gunArray.guns().forEach(gun -> gun.tell(Part::paint, layers.apply(gun.name())));
            }
        }
    }

    private static void paintGunWave(Canvas canvas, GunWave gunWave, int time) {
        if (!gunWave.isAimed() || !gunWave.isReal()) {
            return;
        }
        double[] aims = gunWave.aims();
        double radius = gunWave.wave().radius(time);
        canvas.circle(gunWave.wave().origin(), radius, OUR_WAVE);
        for (int gun = 0; gun < aims.length; gun++) {
            if (!Double.isNaN(aims[gun])) {
                canvas.circle(gunWave.wave().origin().project(aims[gun], radius), 3, colour(gun));
            }
        }
    }

    private static void paintScoreboard(Canvas canvas, List<Telemetry.GunRow> rows, Arena arena) {
        for (int gun = 0; gun < rows.size(); gun++) {
            Telemetry.GunRow row = rows.get(gun);
            String text = (row.chosen() ? "> " : "  ") + row.gun() + " " + Math.round(1000 * row.rating()) / 10.0 + "%";
            canvas.text(new Point(10, arena.height() - LINE_HEIGHT * (gun + 1)), text, colour(gun));
        }
    }

    private static int colour(int gun) {
        return GUN_COLOURS.get(gun % GUN_COLOURS.size());
    }
}
