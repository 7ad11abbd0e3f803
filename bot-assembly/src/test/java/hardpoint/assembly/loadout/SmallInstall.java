package hardpoint.assembly.loadout;

import static org.assertj.core.api.Assertions.assertThat;

import fixture.Parts;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/** The tests' {@link Parts} as a plugin, and two shipped loadouts of them: plain and strong. */
record SmallInstall(Path config, Catalog catalog) {
    static SmallInstall in(Path folder) throws URISyntaxException {
        UserFiles.writeText(folder.resolve("defaults.toml"), """
                version = "1.0"
                power   = "thrifty"
                radar   = "lock"
                target  = "nearest"
                tactics = []
                """);
        UserFiles.writeText(folder.resolve("loadouts/plain.toml"), """
                name     = "shipped.Plain"
                guns     = ["guess-factor", "head-on"]
                movement = "orbit"
                """);
        UserFiles.writeText(folder.resolve("loadouts/strong.toml"), """
                name     = "shipped.Strong"
                guns     = ["main-gun", "named"]
                movement = "still"
                settings.main-gun = { plugin = "guess-factor", decay = 0.5 }
                """);
        return new SmallInstall(folder, Catalog.load(List.of(plugin(folder))));
    }

    private static Path plugin(Path folder) throws URISyntaxException {
        Path classes = Path.of(
                Parts.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path manifest = folder.resolve("manifest");
        Path jar = folder.resolve("parts.jar");
        UserFiles.writeText(manifest, "Plugin-Id: parts\nPlugin-Version: 1.0.0\nHardpoint-Api: 1\n");
        String[] arguments = {"-cfm", jar.toString(), manifest.toString(), "-C", classes.toString(), "."};
        assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
                .isZero();
        return jar;
    }

    Loadout shipped(String name) {
        return new LoadoutFiles(config).load(name, catalog);
    }

    /** Saves the text as my.toml, and loads that. */
    Loadout load(Path folder, String text) {
        UserFiles.writeText(folder.resolve("my.toml"), text);
        return new LoadoutFiles(config).load(folder.resolve("my.toml").toString(), catalog);
    }
}
