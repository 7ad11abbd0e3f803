package hardpoint.lab.cli;

import picocli.CommandLine.Option;

/** The league to play. */
final class LeagueOption {
    @Option(
            names = "--league",
            paramLabel = "FILE",
            description = "A list of names, an .rrc file or a shipped league's name (default: samples).")
    String league = "samples";
}
