package hardpoint.kernel.variant;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Remembering;
import hardpoint.api.Wave;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.memory.MemorySource;
import hardpoint.memory.OpponentMemory;
import hardpoint.memory.PartMemory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.SettingValue;
import hardpoint.plan.Variant;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class VariantTest {
    private static final PartPlan GUN = new PartPlan("gun", "gun", false, List.of());
    private static final PartSetPlan BASE = PartSetPlan.ofGuns(List.of(GUN), 1);
    private static final PartSetPlan SPECIAL = PartSetPlan.ofGuns(List.of(GUN), 3);

    private static final class Notary implements Gun, Remembering {
        int note;
        int version = 1;
        Map<String, Remembering> members = Map.of();

        @Override
        public Map<String, Remembering> members() {
            return members;
        }

        @Override
        public double aim(Wave wave) {
            return wave.bearing();
        }

        @Override
        public void save(Enemy enemy, DataOutput out) throws IOException {
            out.writeInt(note);
        }

        @Override
        public void restore(Enemy enemy, DataInput in) throws IOException {
            note = in.readInt();
        }

        @Override
        public int memoryVersion() {
            return version;
        }
    }

    private final List<Notary> guns = new ArrayList<>();
    private int version = 1;

    private Kernel kernel(double expect, byte[] memory) {
        return kernel(expect, memory, MemorySource.NONE);
    }

    private Kernel kernel(double expect, byte[] memory, MemorySource kept) {
        Plan plan = new Plan(
                BASE, Optional.empty(), Map.of("a.Bot", new Variant(SPECIAL, expect, memory)), List.of(), false);
        return new Kernel(
                plan,
                (id, constructorArguments) -> {
                    Notary gun = new Notary();
                    gun.version = version;
                    guns.add(gun);
                    return gun;
                },
                Arena.STANDARD,
                0,
                VirtualBulletListener.NONE,
                kept);
    }

    /** Returns the power that it chose, which tells the part sets apart. */
    private static double round(Kernel kernel, int round, String enemy, boolean won) {
        Body me = new Body(400, 100, 0, 0);
        Orders orders = null;
        for (int time = 0; time < 5; time++) {
            orders = kernel.turn(new Observation(
                    round,
                    time,
                    me,
                    100,
                    0,
                    3,
                    0,
                    1,
                    List.of(new Event.Scan(enemy, new Body(400, 500, 0, 0), 100, false))));
        }
        if (won) {
            kernel.turn(new Observation(round, 5, me, 100, 0, 3, 0, 0, List.of(new Event.Death(enemy))));
        }
        return orders.nextPower();
    }

    private byte[] memoryOf(int note) {
        Kernel kernel = kernel(0, new byte[0]);
        round(kernel, 0, "a.Bot 1.0 (2)", true);
        guns.remove(0).note = note;
        assertThat(kernel.memory().orElseThrow().enemy()).isEqualTo("a.Bot 1.0");
        return kernel.memory().orElseThrow().toBytes();
    }

    @Test
    void aVariantHoldsWhileItWinsAndGivesWayToAFreshBaseWhenItLoses() {
        Kernel kernel = kernel(98, memoryOf(7));

        assertThat(IntStream.range(0, 20).mapToObj(round -> round(kernel, round, "a.Bot 1.0", round % 10 != 0)))
                .containsOnly(3.0);
        assertThat(guns).map(gun -> gun.note).containsExactly(7);
        assertThat(IntStream.range(20, 28).mapToObj(round -> round(kernel, round, "a.Bot 1.0", false)))
                .startsWith(3.0, 3.0)
                .endsWith(1.0, 1.0, 1.0);
        assertThat(guns).map(gun -> gun.note).containsExactly(7, 0);
        assertThat(kernel.memory())
                .as("the base's memory would hide the variant's")
                .isEmpty();
    }

    private int noteRestored(byte[] shipped, byte[] kept) throws IOException {
        Optional<OpponentMemory> memory = Optional.of(OpponentMemory.read(kept));
        round(kernel(0, shipped, enemy -> memory), 0, "a.Bot 1.0", true);
        return guns.remove(0).note;
    }

    @Test
    void keptMemoryGivesWayWhenAnotherMemoryIsShipped() throws IOException {
        byte[] shipped = memoryOf(7);
        Kernel first = kernel(0, shipped);
        round(first, 0, "a.Bot 1.0", true);
        guns.remove(0).note = 8;
        byte[] grown = first.memory().orElseThrow().toBytes();

        assertThat(noteRestored(shipped, grown)).isEqualTo(8);
        assertThat(noteRestored(memoryOf(20), grown)).isEqualTo(20);
        assertThat(noteRestored(new byte[0], grown)).isEqualTo(8);
        assertThat(noteRestored(shipped, memoryOf(3)))
                .as("kept before any was shipped")
                .isEqualTo(7);
    }

    @Test
    void aGunKeepsItsMemoryWhenItBecomesAMemberOfAnother() {
        PartPlan group = new PartPlan("group", "group", false, List.of(new SettingValue(List.of(), List.of(GUN))));
        Variant variant = new Variant(PartSetPlan.ofGuns(List.of(group), 3), 0, memoryOf(7));
        Notary member = new Notary();
        Notary outer = new Notary();
        outer.members = Map.of("gun", member);
        Kernel kernel = new Kernel(
                new Plan(BASE, Optional.empty(), Map.of("a.Bot", variant), List.of(), false),
                (id, constructorArguments) -> outer,
                Arena.STANDARD,
                0,
                VirtualBulletListener.NONE);

        round(kernel, 0, "a.Bot 1.0", true);

        assertThat(member.note).isEqualTo(7);
        assertThat(outer.note).isZero();
        assertThat(kernel.memory().orElseThrow().partMemories())
                .map(PartMemory::part)
                .containsExactly("group", "gun");
    }

    @Test
    void aHiddenNameGetsTheBaseAndIsNotRemembered() {
        Kernel kernel = kernel(0, new byte[0]);

        assertThat(round(kernel, 0, "#1", true)).isEqualTo(1);
        assertThat(kernel.memory()).isEmpty();
    }

    @Test
    void memoryOfAnotherVersionIsIgnoredWithOneLine() {
        byte[] memory = memoryOf(7);
        version = 2;
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger("hardpoint")).addAppender(log);

        assertThat(round(kernel(0, memory), 0, "a.Bot 1.0", true)).isEqualTo(3);
        assertThat(guns).map(gun -> gun.note).containsExactly(0);
        assertThat(log.list)
                .map(ILoggingEvent::getFormattedMessage)
                .containsExactly("ignored what gun remembered of a.Bot 1.0: it is of version 1, not 2");
    }
}
