package hardpoint.tankroyale;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import hardpoint.api.Angles;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Fate;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Radar;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A bot that weaves and fires head-on, and all that passes between it and a server. It decides by its ticks alone. */
final class TracedDuel {
    final List<JsonNode> received = new ArrayList<>();
    final List<JsonNode> sent = new ArrayList<>();
    final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final List<Shot> enemyShots = new ArrayList<>();
    private final List<Shot> ended = new ArrayList<>();
    private final List<double[]> errors = new ArrayList<>();

    private final class Weaver implements Movement, Gun, Radar {
        private Body expected = new Body(0, 0, 0, 0);

        @Override
        public void observe(World world) {
            enemyShots.addAll(world.detected());
            ended.addAll(world.ended());
        }

        @Override
        public Drive drive(World world) {
            Snapshot me = world.me();
            if (world.time() > 1 && world.arena().clearance(me) > 2 && me.energy() > 0 && me.velocity() != 0) {
                errors.add(new double[] {
                    me.velocity() - expected.velocity(), Angles.relative(me.heading() - expected.heading())
                });
            }
            Drive drive = new Drive(0.03, world.time() / 14 % 2 == 0 ? 100 : -100);
            expected = world.predict(drive);
            return drive;
        }

        @Override
        public double aim(Wave wave) {
            return wave.bearing();
        }

        @Override
        public double turn(World world) {
            return world.target()
                    .filter(enemy -> enemy.last().time() == world.time())
                    .map(enemy -> 2 * Angles.relative(world.me().bearingTo(enemy.last()) - world.radarHeading()))
                    .orElse(Math.PI);
        }
    }

    void play(URI address, String secret) throws IOException, InterruptedException {
        Weaver weaver = new Weaver();
        Optional<PartPlan> part = Optional.of(new PartPlan("weaver", "weaver", true, List.of()));
        Plan plan = Plan.of(
                new PartSetPlan(part.stream().toList(), part, Optional.empty(), part, Optional.empty(), List.of(), 2));
        try (SocketConnection socket = new SocketConnection(address)) {
            Connection traced = new Connection() {
                @Override
                public Optional<JsonNode> receive() throws InterruptedException {
                    Optional<JsonNode> message = socket.receive();
                    message.ifPresent(received::add);
                    return message;
                }

                @Override
                public void send(JsonNode message) {
                    sent.add(message);
                    socket.send(message);
                }
            };
            new Bot(
                            traced,
                            arena -> new Kernel(plan, (id, arguments) -> weaver, arena, 0, VirtualBulletListener.NONE),
                            new Intents(List.of(0x1b1b2f)),
                            Map.of(
                                    "BOT_NAME",
                                    "Weaver",
                                    "BOT_VERSION",
                                    "1",
                                    "BOT_AUTHORS",
                                    "Hardpoint, Tests",
                                    "SERVER_SECRET",
                                    secret),
                            new PrintStream(log, true, StandardCharsets.UTF_8))
                    .run();
        }
    }

    /** @param powers of the shots that the enemy really fired */
    void assertThatTheKernelSawTheGameAsItWas(List<Double> powers) {
        assertThat(enemyShots)
                .map(shot -> shot.wave().power())
                .hasSizeGreaterThan(20)
                .isEqualTo(powers);
        assertThat(errors).hasSizeGreaterThan(300).allMatch(error -> Math.abs(error[0]) + Math.abs(error[1]) < 1e-4);
        long hits = received.stream()
                .flatMap(message -> Streams.stream(message.path("events")))
                .filter(event -> event.path("type").asText().equals("BulletHitBotEvent"))
                .count();
        assertThat(ended)
                .filteredOn(shot -> shot.fate() == Fate.HIT)
                .hasSize((int) hits)
                .hasSizeGreaterThan(10);
    }
}
