package hardpoint.lab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that takes any robot, and fights its battles. */
abstract class FightCommand extends LabCommand {
    @Parameters(paramLabel = Lineup.LABEL, description = Lineup.HELP)
    List<String> words = new ArrayList<>();

    @Mixin
    BattleOptions options;

    @Mixin
    private ChallengeOption challenge;

    @Option(names = "--keep-data", description = "Let robots keep their saved files from battle to battle of this run.")
    private boolean keepData;

    final Lineup lineup() {
        return Lineup.of(words, 1, Optional.empty(), options);
    }

    final Session open() {
        return open(OptionalInt.empty());
    }

    final Session open(OptionalInt debugPort) {
        return new Session(options, challenge.form(), keepData, debugPort);
    }
}
