package hardpoint.lab.watch;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import hardpoint.api.Physics;
import hardpoint.lab.page.Block;
import hardpoint.lab.recording.Trace;
import hardpoint.worker.log.BattleLog;
import java.io.IOException;
import java.util.List;

/**
 * One round as page/player/round.js reads it.
 *
 * @param flights one for each of the log's bullets
 */
record RoundData(
        BattleLog.Round log,
        List<Flight> flights,
        List<Trace.Handover> handovers,
        List<Trace.Mark> marks,
        List<Trace.VirtualShot> shots) {
    private static final ObjectMapper JSON =
            new ObjectMapper().registerModule(new SimpleModule().addSerializer(double[].class, new Changes()));

    /** What follows from a bullet's power, so that the page repeats none of the rules. */
    record Flight(double speed, double damage, double escapeAngle) {
        static Flight of(BattleLog.Bullet bullet) {
            double speed = Physics.bulletSpeed(bullet.power());
            return new Flight(speed, Physics.damage(bullet.power()), Physics.maxEscapeAngle(speed));
        }
    }

    /** Writes a track's numbers as changes in hundredths, which compress far better. One that is not known is null. */
    private static final class Changes extends JsonSerializer<double[]> {
        @Override
        public void serialize(double[] values, JsonGenerator json, SerializerProvider unused) throws IOException {
            json.writeStartArray();
            long last = 0;
            for (double value : values) {
                long steps = Double.isNaN(value) ? last : Math.round(100 * value);
                json.writeObject(Double.isNaN(value) ? null : steps - last);
                last = steps;
            }
            json.writeEndArray();
        }
    }

    static byte[] gzipped(BattleLog.Round log, Trace trace, int round) {
        RoundData data = new RoundData(
                log,
                log.bullets().stream().map(Flight::of).toList(),
                trace.handovers().stream().filter(each -> each.round() == round).toList(),
                trace.marks().stream().filter(each -> each.round() == round).toList(),
                trace.shots().stream().filter(each -> each.round() == round).toList());
        return Block.gzip(out -> JSON.writeValue(out, data));
    }
}
