package hardpoint.lab.installed;

import hardpoint.assembly.UserError;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The Java that workers run on, and whether Robocode's sandbox is on there. */
public record WorkerJava(Path home, int version, boolean sandbox) {
    /** Names the folder of a JDK or JRE, or says "none": act as if no Java with a sandbox were installed. */
    public static final String VARIABLE = "HARDPOINT_WORKER_JAVA";

    private static final int FIRST = 17;
    /** The sandbox is built on the security manager, which JDK 24 turned off for good. */
    private static final int LAST_WITH_SANDBOX = 23;

    static WorkerJava of(Path home, int version) {
        return new WorkerJava(home, version, version <= LAST_WITH_SANDBOX);
    }

    /** The Java of this process. */
    public static WorkerJava running() {
        return of(Path.of(System.getProperty("java.home")), Runtime.version().feature());
    }

    public static WorkerJava find() {
        Map<String, String> environment = System.getenv();
        return choose(
                running(),
                environment.getOrDefault(VARIABLE, "").strip(),
                () -> InstalledJavas.find(Path.of("/"), Path.of(System.getProperty("user.home")), environment));
    }

    /** Of those installed, the oldest that will do is nearest to what Robocode was written for. */
    static WorkerJava choose(WorkerJava running, String setting, Supplier<Stream<WorkerJava>> installed) {
        if (setting.equalsIgnoreCase("none")) {
            return running.withoutSandbox();
        }
        if (!setting.isEmpty()) {
            return InstalledJavas.at(setting)
                    .filter(java -> java.version >= FIRST)
                    .orElseThrow(() -> new UserError(VARIABLE + " is " + setting + ", which is not a whole JDK or JRE"
                            + " of version " + FIRST + " or later; give the folder that has bin/java, or \"none\""));
        }
        if (running.sandbox) {
            return running;
        }
        return installed
                .get()
                .filter(java -> java.sandbox && java.version >= FIRST)
                .min(Comparator.comparingInt(WorkerJava::version))
                .orElse(running);
    }

    public WorkerJava withoutSandbox() {
        return new WorkerJava(home, version, false);
    }

    public Path program() {
        return home.resolve("bin").resolve("java");
    }

    /** What to tell a user who has no sandbox. */
    public String howToGetSandbox() {
        return "install a JDK from " + FIRST + " to " + LAST_WITH_SANDBOX + ", or name one in " + VARIABLE;
    }
}
