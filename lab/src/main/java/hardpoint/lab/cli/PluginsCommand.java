package hardpoint.lab.cli;

import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.SettingValues;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plugins",
        description = "List the plugins with their settings, defaults and ranges.",
        footer = "%nExample: hardpoint plugins knn")
final class PluginsCommand extends LabCommand {
    private static final String SETTINGS_HEADING = "%n| Setting | Default | Range | Meaning |%n|---|---|---|---|%n";

    @Parameters(paramLabel = "ID", description = "Only these.")
    private List<String> ids = new ArrayList<>();

    @Option(names = "--markdown", description = "Print it as Markdown.")
    private boolean markdown;

    @Mixin
    private LoadoutOptions loadouts;

    @Override
    public Integer call() {
        Catalog catalog = loadouts.catalog();
        Stream<ExtensionInfo> chosen =
                ids.isEmpty() ? catalog.all().stream() : ids.stream().map(catalog::get);
        chosen.collect(Collectors.groupingBy(ExtensionInfo::kind, TreeMap::new, Collectors.toList()))
                .forEach((kind, extensions) -> {
                    out().println((markdown ? "## " : "") + StringUtils.capitalize(kind));
                    extensions.forEach(this::print);
                    out().println();
                });
        return 0;
    }

    private void print(ExtensionInfo extension) {
        if (markdown) {
            out().printf("%n### `%s`%n%n%s%n", extension.id(), extension.summary());
            out().printf(extension.settings().isEmpty() ? "" : SETTINGS_HEADING);
        } else {
            out().println(Prose.wrap(extension.id() + ": " + extension.summary(), 2, 4));
        }
        for (var spec : extension.settings()) {
            String line = String.format(
                    markdown ? "| `%s` | `%s` | %s | %s |" : "%s = %s  (%s)  %s",
                    spec.key(),
                    spec.declared().forMembersOf().length > 0 ? "{}" : TomlText.literal(spec.byName(spec.byDefault())),
                    SettingValues.range(spec),
                    spec.declared().meaning());
            out().println(markdown ? line : Prose.wrap(line, 6, 10));
        }
    }
}
