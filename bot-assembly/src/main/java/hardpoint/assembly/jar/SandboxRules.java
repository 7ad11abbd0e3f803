package hardpoint.assembly.jar;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a robot may use of the JDK: the allow-list of RoboRumble's clients, less what the security manager punishes. */
final class SandboxRules {
    private static final Set<String> PACKAGES = Set.of(
            "java/lang",
            "java/lang/annotation",
            "java/lang/ref",
            "java/util",
            "java/util/concurrent",
            "java/util/concurrent/atomic",
            "java/util/concurrent/locks",
            "java/util/function",
            "java/util/random",
            "java/util/regex",
            "java/util/stream",
            "java/util/zip",
            "java/io",
            "java/math",
            "java/nio",
            "java/nio/charset",
            "java/text",
            "java/time",
            "java/awt/geom");
    private static final Pattern OTHER_CLASSES = Pattern.compile("java/lang/reflect/Array|java/awt/"
            + "(Color|Graphics|Graphics2D|Shape|Stroke|BasicStroke|Paint|Font|FontMetrics|Point|Polygon|Rectangle)");
    /** The compiler's bootstrap methods name these; a direct call to one is refused. */
    private static final Pattern BOOTSTRAP_CLASSES = Pattern.compile("java/lang/(invoke|runtime)/.*");
    /** A plugin has no data folder, so any file that it opens is one that the sandbox forbids. */
    private static final Set<String> FILE_CLASSES = Set.of("java/io/File", "java/io/FileInputStream");

    private static final Pattern REFUSED_CLASSES = Pattern.compile(
            "java/lang/(ClassLoader|ThreadGroup|SecurityManager|Process\\w*|Module\\w*|StackWalker)(\\$.*)?"
                    + "|java/util/(ServiceLoader|ResourceBundle|zip/ZipFile)(\\$.*)?"
                    + "|java/io/(FileOutputStream|File(Reader|Writer)|RandomAccessFile)");
    private static final Pattern REFUSED_CALLS = Pattern.compile(
            "java/lang/Class\\.(get(Declared|Enclosing)?(Method|Field|Constructor)s?|getRecordComponents|newInstance"
                    + "|forName|getResource.*|getClassLoader|getProtectionDomain|getModule)\\(.*"
                    + "|java/lang/System\\.(exit|load.*|set.*|clearProperty|getProperties|getLogger|inheritedChannel)\\(.*"
                    + "|java/lang/Runtime\\.(exit|halt|exec|load.*|.*ShutdownHook)\\(.*"
                    + "|java/lang/Thread\\.(.etContextClassLoader|getAllStackTraces|setDefault.*)\\(.*"
                    + "|java/util/(Locale|TimeZone)\\.setDefault\\(.*"
                    + "|java/(io/PrintStream|io/PrintWriter|util/Formatter)\\.<init>\\(Ljava/lang/String;.*");

    private SandboxRules() {}

    /** Whether the class comes from the JDK or the engine, and so never from a robot's JAR. */
    static boolean isProvided(String name) {
        return name.startsWith("robocode/")
                || name.startsWith("net/sf/robocode/")
                || ClassLoader.getPlatformClassLoader().getResource(name + ".class") != null;
    }

    /** The first thing that a class does and a robot may not. */
    static Optional<String> violation(ShadedClass shaded, boolean plugin) {
        if (shaded.hasNativeMethod) {
            return Optional.of("has a native method");
        }
        Stream<String> calls = shaded.calls.stream()
                .filter(call -> refused(call.owner(), plugin)
                        || REFUSED_CALLS
                                .matcher(call.owner() + "." + call.name() + call.descriptor())
                                .matches())
                .map(call -> "calls " + call);
        Stream<String> classes = shaded.classes.stream()
                .filter(name -> refused(name, plugin)
                        && !BOOTSTRAP_CLASSES.matcher(name).matches())
                .map(name -> "uses " + name.replace('/', '.'));
        return Stream.concat(calls, classes).findFirst();
    }

    private static boolean refused(String name, boolean plugin) {
        if (name.startsWith("[") || !isProvided(name)) {
            return false;
        }
        if (name.startsWith("robocode/") || FILE_CLASSES.contains(name)) {
            return plugin;
        }
        boolean listed = PACKAGES.contains(name.substring(0, name.lastIndexOf('/')))
                || OTHER_CLASSES.matcher(name).matches();
        return !listed || REFUSED_CLASSES.matcher(name).matches();
    }
}
