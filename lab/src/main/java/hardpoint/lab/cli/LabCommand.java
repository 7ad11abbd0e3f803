package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command shares. Results go to {@link #out}; anything else is logged to standard error. */
abstract class LabCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    static int inRange(int value, int min, int max, String option) {
        if (value < min || value > max) {
            throw new UserError(option + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }
}
