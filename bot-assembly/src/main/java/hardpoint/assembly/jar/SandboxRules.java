package hardpoint.assembly.jar;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a robot may use of the JDK and of Robocode: the allow-list of RoboRumble's clients, less what the security
 * manager punishes. Each answer is a clause that follows the name of the class or call.
 */
final class SandboxRules {
    private static final String FORBIDDEN = "which is not allowed in a robot";
    private static final String THREADS =
            FORBIDDEN + ": it can run code on another thread, and Robocode bans a robot for the JDK's threads and"
                    + " for more than five of its own";
    private static final String OWN_RULE = "which Hardpoint does not allow in a plugin: ";

    private static final Pattern ALLOWED_PACKAGES = Pattern.compile("java/(lang(/annotation|/ref)?"
            + "|util(/concurrent(/atomic|/locks)?|/function|/random|/regex|/stream|/zip)?"
            + "|io|math|nio(/charset)?|text|time(/chrono|/format|/temporal|/zone)?|awt/geom)/[^/]+");
    private static final Pattern ALLOWED_CLASSES = Pattern.compile("java/lang/reflect/Array|java/awt/"
            + "(Color|Graphics|Graphics2D|Shape|Stroke|BasicStroke|Paint|Font|FontMetrics|Point|Polygon|Rectangle)");
    private static final Pattern REFUSED_CLASSES = Pattern.compile(
            "java/lang/(ClassLoader|ThreadGroup|SecurityManager|Process\\w*|Module\\w*|StackWalker)(\\$.*)?"
                    + "|java/util/(ServiceLoader|ResourceBundle|zip/ZipFile)(\\$.*)?"
                    + "|java/io/(FileOutputStream|File(Reader|Writer)|RandomAccessFile)");
    /** The compiler's bootstrap methods name these; a direct call to one is refused. */
    private static final Pattern BOOTSTRAP_CLASSES = Pattern.compile("java/lang/(invoke|runtime)/.*");
    /** A plugin has no data folder, so any file that it opens is one that the sandbox forbids. */
    private static final Set<String> FILE_CLASSES = Set.of("java/io/File", "java/io/FileInputStream");
    /** These need no engine, so they give the same answers in a battle, a replay and a test. */
    private static final Set<String> ROBOCODE_HELPERS = Set.of("robocode/Rules", "robocode/util/Utils");

    /** Refuses the methods of a class whose names, followed by their descriptors, start with a match. */
    private record Rule(String owner, Pattern methods, String reason) {
        Rule(String owner, String methods, String reason) {
            this(owner, Pattern.compile(methods), reason);
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "java/lang/Class",
                    "get(Declared|Enclosing)?(Method|Field|Constructor)s?\\(|getRecordComponents|newInstance|forName"
                            + "|getResource|getClassLoader|getProtectionDomain|getModule",
                    FORBIDDEN),
            new Rule(
                    "java/lang/System",
                    "exit|load|set|clearProperty|getProperties|getLogger|inheritedChannel",
                    FORBIDDEN),
            new Rule("java/lang/System$LoggerFinder", "", FORBIDDEN),
            new Rule("java/lang/Runtime", "exit|halt|exec|load|\\w+ShutdownHook", FORBIDDEN),
            new Rule("java/lang/Thread", ".etContextClassLoader|getAllStackTraces|setDefault|stop", FORBIDDEN),
            new Rule("java/util/Locale", "setDefault", FORBIDDEN),
            new Rule("java/util/TimeZone", "setDefault", FORBIDDEN),
            new Rule("java/time/zone/ZoneRulesProvider", "<init>|registerProvider|refresh", FORBIDDEN),
            new Rule("java/io/PrintStream", "<init>\\(Ljava/lang/String;", FORBIDDEN),
            new Rule("java/io/PrintWriter", "<init>\\(Ljava/lang/String;", FORBIDDEN),
            new Rule("java/util/Formatter", "<init>\\(Ljava/lang/String;", FORBIDDEN),
            new Rule("java/io/ObjectInputStream", "<init>\\(\\)|enableResolveObject|setObjectInputFilter", FORBIDDEN),
            new Rule("java/io/ObjectOutputStream", "<init>\\(\\)|enableReplaceObject", FORBIDDEN),
            new Rule("java/io/ObjectInputFilter$Config", "set|getSerialFilterFactory", FORBIDDEN),
            new Rule(
                    "java/awt/Font",
                    "(?!<init>|get(Name|Size|Size2D|Style)\\(|is(Plain|Bold|Italic)|deriveFont\\([IF]+\\)|equals|hashCode)",
                    FORBIDDEN + ": it starts the JDK's font system, for which Robocode bans the robot"),
            new Rule("java/lang/Thread", "start|ofVirtual|ofPlatform", THREADS),
            new Rule("java/lang/ref/Cleaner", "create", THREADS),
            new Rule("java/util/Timer", "<init>", THREADS),
            new Rule("java/util/Arrays", "parallel", THREADS),
            new Rule("java/util/Collection", "parallelStream", THREADS),
            new Rule("java/util/stream/BaseStream", "parallel", THREADS),
            new Rule("java/util/stream/StreamSupport", "", THREADS + "; pass it false"),
            new Rule("java/math/BigInteger", "parallel", THREADS),
            new Rule("java/util/concurrent/Executors", "(?!callable)", THREADS),
            new Rule("java/util/concurrent/ThreadPoolExecutor", "<init>", THREADS),
            new Rule("java/util/concurrent/ScheduledThreadPoolExecutor", "<init>", THREADS),
            new Rule("java/util/concurrent/ForkJoinPool", "<init>|commonPool", THREADS),
            new Rule("java/util/concurrent/ForkJoinTask", "fork|\\w*[iI]nvoke|\\w*[jJ]oin|get\\(|help", THREADS),
            new Rule("java/util/concurrent/SubmissionPublisher", "<init>", THREADS),
            new Rule("java/util/concurrent/CompletionStage", "\\w+Async\\(", THREADS),
            new Rule("java/util/concurrent/CompletableFuture", "\\w+(Timeout|Executor)\\(", THREADS),
            new Rule("java/util/concurrent/ConcurrentHashMap", "(forEach|search|reduce)\\w*\\(J", THREADS),
            new Rule(
                    "robocode/util/Utils",
                    "getRandom",
                    OWN_RULE + "a replay could not repeat its numbers; take a java.util.random.RandomGenerator in the"
                            + " part's constructor instead"));

    private SandboxRules() {}

    /** Why a class of the JDK or of Robocode may not be named. */
    static Optional<String> forClass(String name, boolean inPlugin) {
        return BOOTSTRAP_CLASSES.matcher(name).matches() ? Optional.empty() : forOwner(name, inPlugin);
    }

    /** Why no method may be called on such a class. */
    static Optional<String> forOwner(String name, boolean inPlugin) {
        if (ProvidedClasses.isRobocodes(name)) {
            return inPlugin && !ROBOCODE_HELPERS.contains(name)
                    ? Optional.of(OWN_RULE + "it must also run in replays and tests, without the engine; of Robocode's"
                            + " classes it may use robocode.Rules and robocode.util.Utils")
                    : Optional.empty();
        }
        boolean allowed = (ALLOWED_PACKAGES.matcher(name).matches()
                        || ALLOWED_CLASSES.matcher(name).matches())
                && !REFUSED_CLASSES.matcher(name).matches()
                && !(inPlugin && FILE_CLASSES.contains(name));
        return allowed ? Optional.empty() : Optional.of(FORBIDDEN);
    }

    /** Why a method may not be called on an object that is of all these classes. */
    static Optional<String> forMethod(Set<String> types, String signature, boolean inPlugin) {
        return RULES.stream()
                .filter(rule -> types.contains(rule.owner)
                        && (inPlugin || !ProvidedClasses.isRobocodes(rule.owner))
                        && rule.methods.matcher(signature).lookingAt())
                .map(Rule::reason)
                .findFirst();
    }
}
