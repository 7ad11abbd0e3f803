package hardpoint.lab;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.google.common.base.Splitter;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hardpoint");

    /** Each package, without "hardpoint.", and the others that it may use. Two dots take in the packages below. */
    private static final String ALLOWED = """
        api                    :
        plan                   : api
        memory                 : api plan
        kernel.turn            : api
        kernel.world           : api kernel.turn
        kernel.parts           : api plan kernel.turn kernel.world
        kernel.gun             : api plan kernel.turn kernel.world kernel.parts
        kernel.variant         : api plan memory kernel.world kernel.parts
        kernel                 : api plan memory kernel.turn kernel.world kernel.parts kernel.gun kernel.variant
        kernel.sim             : api kernel kernel.turn
        robot                  : api plan memory kernel..
        recording              : api
        testkit..              : api plan memory kernel.. robot recording
        toolkit                : api
        plugins.basics         : api toolkit
        plugins.dodging        : api toolkit
        plugins.guessfactor    : api toolkit
        plugins.nearest        : api toolkit
        plugins.neural         : api toolkit
        plugins.power          : api toolkit
        plugins.shield         : api toolkit
        plugins.surfing..      : api toolkit
        plugins.dangermodels   : api toolkit plugins.surfing..
        plugins.ensemble       : api toolkit plugins.surfing..
        plugins.melee          : api toolkit plugins.surfing..
        assembly..             : api plan memory kernel.. robot
        worker..               :
        tankroyale             : api plan kernel.. robot assembly..
        lab..                  : api plan memory kernel.. robot recording assembly.. worker.. tankroyale
        """;

    /** The lab's packages, and the others of them that each may use. All may use the classes of the lab's own. */
    private static final String ALLOWED_IN_LAB = """
        stats      :
        javac      :
        installed  :
        page       :
        robots     : javac
        project    : javac
        scaffold   : project
        engine     : installed
        remote     : engine installed
        pool       : engine installed remote
        league     : robots stats
        rumble     : league robots
        recording  : league robots
        store      : league robots rumble stats
        history    : robots store
        play       : league pool recording robots stats store
        results    : league stats store
        replay     : recording stats
        why        : recording stats
        watch      : page recording replay
        tune       : league play recording replay robots stats store
        specialize : history league page play recording replay robots stats store tune
        report     : league page recording replay results stats store watch why
        text       : league play recording results rumble stats store why
        """;

    private static List<String> packagesIn(String prefix, String line) {
        return Splitter.onPattern("[ :]+")
                .omitEmptyStrings()
                .splitToStream(line)
                .map(name -> prefix + name)
                .toList();
    }

    static Stream<String> rules() {
        return ALLOWED.lines();
    }

    static Stream<String> labRules() {
        return ALLOWED_IN_LAB.lines();
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aPackageUsesOnlyThoseThatItMay(String rule) {
        List<String> packages = packagesIn("hardpoint.", rule);
        noClasses()
                .that()
                .resideInAPackage(packages.get(0))
                .should()
                .dependOnClassesThat(
                        resideInAPackage("hardpoint..").and(resideOutsideOfPackages(packages.toArray(String[]::new))))
                .check(CODE);
    }

    @ParameterizedTest
    @MethodSource("labRules")
    void aPackageOfTheLabUsesOnlyThoseThatItMay(String rule) {
        List<String> packages = packagesIn("hardpoint.lab.", rule);
        noClasses()
                .that()
                .resideInAPackage(packages.get(0))
                .should()
                .dependOnClassesThat(resideInAPackage("hardpoint.lab.*..")
                        .and(resideOutsideOfPackages(packages.toArray(String[]::new))))
                .check(CODE);
    }

    @Test
    void everyPackageOfTheLabButItsCommandLineHasARule() {
        Stream<String> ruled =
                labRules().map(rule -> packagesIn("hardpoint.lab.", rule).get(0));
        classes()
                .that()
                .resideInAPackage("hardpoint.lab.*..")
                .should()
                .resideInAnyPackage(
                        Stream.concat(ruled, Stream.of("hardpoint.lab.cli")).toArray(String[]::new))
                .check(CODE);
    }

    @Test
    void everyPackageButANewPluginsHasARule() {
        Stream<String> ruled =
                rules().map(rule -> packagesIn("hardpoint.", rule).get(0));
        classes()
                .should()
                .resideInAnyPackage(
                        Stream.concat(ruled, Stream.of("hardpoint.plugins..")).toArray(String[]::new))
                .check(CODE);
    }

    @Test
    void aPluginUsesNothingOfTheRuntime() {
        noClasses()
                .that()
                .resideInAPackage("hardpoint.plugins..")
                .should()
                .dependOnClassesThat(resideInAPackage("hardpoint..")
                        .and(resideOutsideOfPackages("hardpoint.api", "hardpoint.toolkit", "hardpoint.plugins..")))
                .check(CODE);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("hardpoint.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onlyTheAdapterAndTheWorkerTouchRobocode() {
        noClasses()
                .that()
                .resideOutsideOfPackages("hardpoint.robot..", "hardpoint.worker..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("robocode..")
                .check(CODE);
    }

    @Test
    void theOneStaticVariableIsTheAdapters() {
        fields().that()
                .areStatic()
                .and()
                .areNotFinal()
                // That class never runs. Its members are copied into robots' classes.
                .and()
                .areNotDeclaredIn("hardpoint.worker.warm.InitializerTemplate")
                .should()
                .haveFullName("hardpoint.robot.HardpointRobot.battle")
                .check(CODE);
    }
}
