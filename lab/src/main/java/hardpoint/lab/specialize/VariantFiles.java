package hardpoint.lab.specialize;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.RobotIdentity;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.Digest;
import hardpoint.lab.history.JarOutput;
import hardpoint.lab.page.Page;
import hardpoint.lab.robots.Robot;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.Plan;
import hardpoint.plan.Variant;
import hardpoint.robot.HardpointRobot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.LoggerFactory;

/** Writes what a search found: a page of its gains, a loadout with its memories, and the JAR. */
public final class VariantFiles {
    private static final int MAX_CLASS_NAME = 32;
    private static final int MAX_VERSION_STEM = 50;
    private static final int DIGEST_LENGTH = 6;

    private final VariantBuilder builder;
    private final List<Path> written = new ArrayList<>();

    public VariantFiles(VariantBuilder builder) {
        this.builder = builder;
    }

    /** Returns the paths of all but the memories, with the JAR last. */
    public List<Path> write(Specialist found, boolean ofLeague) {
        String single = ofLeague ? "" : found.opponents().get(0);
        String stem = builder.stem + (ofLeague ? "-specialist" : "-vs-" + UserFiles.safeName(single));
        if (!found.variants().isEmpty()) {
            Path page = builder.folder.resolve(stem + ".html");
            Map<String, Object> data =
                    Map.of("conclusion", found.conclusion(), "modes", found.modes(), "variants", found.variants());
            new Page("Hardpoint variants", "page/report/variants.js", List.of(Page.CHARTS), data, List.of())
                    .write(page);
            written.add(page);
        }
        Plan plan = builder.with(found.kept()).plan();
        Map<String, Map<String, Object>> tables = new TreeMap<>();
        found.kept().forEach((opponent, table) -> tables.put(opponent, withMemoryBeside(opponent, table, plan)));
        write(stem, ofLeague ? "Specialist" : "Vs" + Plan.bareName(single).replaceAll(".*\\.|\\W", ""), tables, single);
        return written;
    }

    /** Keeps only what the chosen parts saved. A memory is named by its contents, so none is ever overwritten. */
    private Map<String, Object> withMemoryBeside(String opponent, Map<String, Object> found, Plan plan) {
        Map<String, Object> table = new LinkedHashMap<>(found);
        if (table.remove("memory") != null) {
            Variant variant = plan.variantFor(opponent).orElseThrow();
            try {
                OpponentMemory memory =
                        OpponentMemory.read(variant.memory()).only(partMemory -> partMemory.suits(variant.partSet()));
                byte[] bytes = memory.toBytes();
                if (!memory.partMemories().isEmpty()) {
                    String name = "memories/" + UserFiles.safeName(opponent) + "-"
                            + digest(HexFormat.of().formatHex(bytes)) + OpponentMemory.ENDING;
                    UserFiles.write(builder.folder.resolve(name), out -> out.write(bytes));
                    table.put("memory", name);
                }
            } catch (IOException problem) {
                throw UserError.cannot("read the memory in", builder.folder.resolve("work"), problem);
            }
        }
        return table;
    }

    /** RoboRumble needs a new version for every change, so the version ends in a digest of the robot. */
    private void write(String stem, String suffix, Map<String, Map<String, Object>> tables, String opponent) {
        RobotIdentity base = builder.base.identity();
        int dot = base.className().lastIndexOf('.') + 1;
        String contents = robot(builder.with(tables)).digest();
        Map<String, Object> header = new LinkedHashMap<>();
        header.put(
                "name",
                base.className().substring(0, dot)
                        + StringUtils.left(base.className().substring(dot) + suffix, MAX_CLASS_NAME));
        header.put("version", StringUtils.left(base.version(), MAX_VERSION_STEM) + "-" + digest(opponent + contents));
        Map<String, Object> document = builder.document(header, tables);
        Path file = builder.folder.resolve(stem + ".toml");
        String text = TomlText.document(document);
        setAside(file, text);
        UserFiles.writeText(file, text);
        written.add(file);
        written.add(new JarOutput(robot(builder.load(document)), builder.folder).writeKeepingTheOld());
    }

    private Robot robot(Loadout loadout) {
        return Robot.build(loadout, HardpointRobot.class, builder.temp);
    }

    /** The loadout that is there may have been edited by hand. */
    private static void setAside(Path file, String newText) {
        String text = Files.exists(file) ? UserFiles.readText(file) : newText;
        if (!text.equals(newText)) {
            Path copy = file.resolveSibling(UserFiles.stem(file) + "-earlier-" + digest(text) + ".toml");
            UserFiles.writeText(copy, text);
            LoggerFactory.getLogger(VariantFiles.class)
                    .info("The earlier {} is now {}", file.getFileName(), copy.getFileName());
        }
    }

    private static String digest(String text) {
        return Digest.ofText(text).substring(0, DIGEST_LENGTH);
    }
}
