package hardpoint.lab;

import hardpoint.assembly.UserError;
import java.nio.file.Path;

/** Where Hardpoint's own files are. The launcher says so through system properties. */
public record InstallPaths(Path install, Path config) {
    public static InstallPaths locate() {
        String install = System.getProperty("hardpoint.home");
        if (install == null) {
            throw new UserError("start Hardpoint through its launcher, which sets hardpoint.home");
        }
        Path folder = Path.of(install).toAbsolutePath();
        return new InstallPaths(folder, Path.of(System.getProperty("hardpoint.config", folder + "/config")));
    }

    public Path plugins() {
        return install.resolve("plugins");
    }

    public Path engine() {
        return install.resolve("engine");
    }

    public Path samples() {
        return install.resolve("samples").resolve("robocode.samples.jar");
    }

    public Path library(String artifact) {
        return install.resolve("lib").resolve(artifact + ".jar");
    }

    /** The folder that holds the packages of one of Hardpoint's own JARs. */
    public Path sources(String artifact) {
        return install.resolve("sources").resolve(artifact);
    }

    public Path leagues() {
        return config.resolve("leagues");
    }
}
