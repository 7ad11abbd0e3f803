package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DebuggingIT {
    @TempDir
    private Path folder;

    @Test
    void consolesAreShownEvenOfABattleThatDoesNotCount() throws Exception {
        Fixtures.robot(folder, "Talker", "1", """
                public void run() { execute(); execute(); out.println("hello"); execute(); throw new IllegalStateException(); }""");

        Cli.Result result = new Cli(folder).run("battle", "dodger", "Talker.jar", "--rounds", "1", "--console");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out())
                .containsPattern("round 1, turn [23], fixture.Talker 1: hello")
                .contains("Talker.java:1", "hardpoint.Dodger 1.0: Round 1 of 1");
    }

    @Test
    void aPortThatIsTakenIsRefused() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(new Cli(folder)
                            .run("battle", "--debug", "" + taken.getLocalPort())
                            .refusal())
                    .contains("port " + taken.getLocalPort());
        }
    }

    @Test
    void aLoadoutAfterTheOptionIsNotTakenForItsPort() throws Exception {
        assertThat(new Cli(folder).run("battle", "--debug", "dodger", "no.Such").exit())
                .isEqualTo(1);
    }

    @Test
    void aBattleCountsAfterABreakpointInAGunHeldItForLongerThanThePatience() throws Exception {
        Fixtures.plugin(folder, "straight", "1", """
                @Extension @Id("straight") public final class Straight implements Gun {
                    @Inject public Straight() {}
                    public double aim(Wave wave) { return 0; }
                }""");
        Cli cli = new Cli(folder);
        cli.write("straight.toml", "extends = 'dodger'\nguns = ['straight']");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path log = folder.resolve("battle.log");
        String command =
                "battle straight.toml sample.TrackFire --plugins straight.jar --rounds 1 --seed 1 --patience 2";
        Process lab = cli.command((command + " --debug " + port).split(" "))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            VirtualMachine worker = attach(port, lab);
            assertThat(runToBreakpoint(worker).location().lineNumber()).isEqualTo(4);
            assertThat(lab.waitFor(4, TimeUnit.SECONDS)).isFalse();
            worker.dispose();

            assertThat(lab.waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(log).content().contains("overall").containsOnlyOnce("waiting for a debugger");
            assertThat(lab.exitValue()).isZero();
        } finally {
            lab.destroy();
        }
    }

    private static VirtualMachine attach(int port, Process lab) throws Exception {
        AttachingConnector connector = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(each -> each.name().endsWith("SocketAttach"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("hostname").setValue("127.0.0.1");
        arguments.get("port").setValue(Integer.toString(port));
        while (true) {
            try {
                return connector.attach(arguments);
            } catch (ConnectException notListeningYet) {
                assertThat(lab.waitFor(200, TimeUnit.MILLISECONDS))
                        .as("the command ended")
                        .isFalse();
            }
        }
    }

    private static BreakpointEvent runToBreakpoint(VirtualMachine worker) throws InterruptedException {
        ClassPrepareRequest loading = worker.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("fixture.Straight");
        loading.enable();
        while (true) {
            EventSet events = worker.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof BreakpointEvent stop) {
                    return stop;
                }
                if (event instanceof ClassPrepareEvent loaded) {
                    worker.eventRequestManager()
                            .createBreakpointRequest(loaded.referenceType()
                                    .methodsByName("aim")
                                    .get(0)
                                    .location())
                            .enable();
                }
            }
            events.resume();
        }
    }
}
