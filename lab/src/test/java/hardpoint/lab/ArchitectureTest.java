package hardpoint.lab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hardpoint");

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("lab")
                .definedBy("hardpoint.lab..")
                .layer("worker")
                .definedBy("hardpoint.worker..")
                .layer("assembly")
                .definedBy("hardpoint.assembly..")
                .layer("runtime")
                .definedBy("hardpoint.kernel..", "hardpoint.memory..", "hardpoint.plan..", "hardpoint.robot..")
                .layer("api")
                .definedBy("hardpoint.api..")
                .layer("plugins")
                .definedBy("hardpoint.plugins..", "hardpoint.toolkit..")
                .whereLayer("lab")
                .mayOnlyAccessLayers("worker", "assembly", "runtime", "api")
                .whereLayer("assembly")
                .mayOnlyAccessLayers("runtime", "api")
                .whereLayer("runtime")
                .mayOnlyAccessLayers("api")
                .whereLayer("plugins")
                .mayOnlyAccessLayers("api")
                .whereLayer("api")
                .mayNotAccessAnyLayer()
                .whereLayer("worker")
                .mayNotAccessAnyLayer()
                .check(CODE);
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
                .should()
                .haveFullName("hardpoint.robot.HardpointRobot.battle")
                .check(CODE);
    }
}
