package hardpoint.lab.specialize;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.RobotIdentity;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.Digest;
import hardpoint.lab.history.JarOutput;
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
import org.apache.commons.lang3.StringUtils;
import org.slf4j.LoggerFactory;

/** Writes a loadout, its memory and a JAR for each opponent, and one loadout and JAR that hold them all. */
public final class VariantFiles {
    private static final int MAX_CLASS_NAME = 32;
    private static final int MAX_VERSION_STEM = 50;
    private static final int DIGEST_LENGTH = 6;

    private final VariantBuilder builder;
    private final List<Path> written = new ArrayList<>();

    public VariantFiles(VariantBuilder builder) {
        this.builder = builder;
    }

    /** Returns the paths, with the JAR that holds every variant last. */
    public List<Path> write(Map<String, Map<String, Object>> tables, boolean ofLeague) {
        Map<String, Map<String, Object>> all = new LinkedHashMap<>();
        tables.forEach((opponent, table) -> {
            String stem = builder.stem + "-vs-" + UserFiles.safeName(opponent);
            Map<String, Map<String, Object>> own =
                    table.isEmpty() ? Map.of() : Map.of(opponent, withMemoryBeside(opponent, table, stem));
            String type = Plan.bareName(opponent).replaceAll(".*\\.|\\W", "");
            write(stem, "Vs" + type, own, opponent);
            all.putAll(own);
        });
        if (ofLeague && !tables.isEmpty()) {
            write(builder.stem + "-specialist", "Specialist", all, "");
        }
        return written;
    }

    /** Keeps only what the chosen parts saved. A memory is named by its contents, so none is ever overwritten. */
    private Map<String, Object> withMemoryBeside(String opponent, Map<String, Object> found, String stem) {
        Map<String, Object> table = new LinkedHashMap<>(found);
        if (table.remove("memory") != null) {
            Variant variant =
                    builder.variant(opponent, found).plan().variantFor(opponent).orElseThrow();
            try {
                OpponentMemory memory =
                        OpponentMemory.read(variant.memory()).only(partMemory -> partMemory.suits(variant.partSet()));
                byte[] bytes = memory.toBytes();
                if (!memory.partMemories().isEmpty()) {
                    Path file = builder.folder.resolve(
                            stem + "-" + digest(HexFormat.of().formatHex(bytes)) + OpponentMemory.ENDING);
                    UserFiles.write(file, out -> out.write(bytes));
                    written.add(file);
                    table.put("memory", String.valueOf(file.getFileName()));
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
