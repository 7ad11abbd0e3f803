package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.remote.Remote;
import hardpoint.lab.remote.WorkerServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;

@Command(
        name = Remote.SUBCOMMAND,
        description = "Play battles for a lab on another machine. The option --remote starts this for you.",
        footer = "%nExample: --remote 4 'ssh HOST hardpoint' runs hardpoint worker on HOST.")
final class WorkerCommand extends LabCommand {
    @Override
    public Integer call() {
        try {
            new WorkerServer(InstallPaths.locate(), out())
                    .serve(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)));
            return 0;
        } catch (IOException problem) {
            throw new UserError("cannot read the lab's message: " + problem, problem);
        }
    }
}
