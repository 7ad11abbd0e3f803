package hardpoint.lab.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class EngineTest {
    @Test
    void aJdkWithoutASandboxIsRefusedWithTheFix() {
        Engine.checkJdk(23, false, false);
        Engine.checkJdk(25, true, true);
        assertThatThrownBy(() -> Engine.checkJdk(24, false, true))
                .hasMessageContaining("Set JAVA_HOME to a JDK from 17 to 23");
        assertThatThrownBy(() -> Engine.checkJdk(25, true, false)).hasMessageContaining("--no-sandbox");
    }

    @Test
    void readsTheKernelsListOfCores() {
        assertThat(CorePinning.parse("0-2,8")).containsExactly(0, 1, 2, 8);
    }
}
