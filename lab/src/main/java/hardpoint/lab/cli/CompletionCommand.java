package hardpoint.lab.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print the script that lets bash or zsh complete commands and options.",
        footer = "%nExample: source <(hardpoint completion)")
final class CompletionCommand extends LabCommand {
    @Override
    public Integer call() {
        out().print(AutoComplete.bash("hardpoint", Main.commandLine()));
        out().flush();
        return 0;
    }
}
