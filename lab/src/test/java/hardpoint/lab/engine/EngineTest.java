package hardpoint.lab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.InstallPaths;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.worker.EngineHome;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        LAB    |          | 17 | FAST_HANDOVER,WARM_ROBOTS,SHORT_IDLE_WAITS
        COLD   |          | 17 | FAST_HANDOVER,SHORT_IDLE_WAITS
        RUMBLE |          | 17 | SHORT_IDLE_WAITS
        STOCK  |          | 17 |
        LAB    | robocode | 17 |
        LAB    | robocode | 20 | NO_THREAD_STOP
        STOCK  |          | 25 | NO_THREAD_STOP,NO_SANDBOX
        """)
    void theAgentChangesOnlyWhatTheModeAllowsAndTheJdkNeeds(Engine.Mode mode, Path installed, int jdk, String changes) {
        Path folder = Path.of("folder");
        Engine engine = new Engine(
                new InstallPaths(folder, folder),
                Optional.ofNullable(installed),
                mode,
                OptionalInt.empty(),
                new WorkerJava(folder, jdk, jdk < 24),
                false);

        assertThat(engine.command(new EngineHome(folder), "-Xmx1g").stream()
                        .filter(word -> word.startsWith("-javaagent"))
                        .map(agent -> agent.substring(agent.indexOf('=') + 1))
                        .findFirst())
                .isEqualTo(Optional.ofNullable(changes));
    }
}
