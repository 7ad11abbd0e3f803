package hardpoint.lab.specialize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotesTest {
    @TempDir
    private Path folder;

    @Test
    void theNotesOfTheFirstReleaseOpenWithTheirShortBattlesApart() throws URISyntaxException {
        Notes notes = Notes.read(
                Path.of(Resources.getResource("released-0.1.0/notes.json").toURI())
                        .getParent());

        assertThat(notes.trials()).hasSize(3).map(Notes.Trial::share).startsWith(100.0, 81.57894736842105);
        assertThat(notes.shares().values().stream().mapToInt(List::size).sum()).isEqualTo(23);
        assertThat(notes.series().toList().get(1))
                .contains(new Notes.Trial(List.of("tactics = [\"bullet-shield\"]"), 89.85507246376811, 0, 0));
    }

    @Test
    void aBattleOfFormatTwoThatDidNotCountIsLeftOut() throws IOException {
        Files.writeString(folder.resolve("notes.json"), """
            {"version":2,"shares":{"parts":[50.0,"NaN"]},"stages":{},"trials":[],"clock":{"spent":3.0,"aRound":0.1}}""");

        assertThat(Notes.read(folder).series())
                .singleElement()
                .satisfies(series -> assertThat(series).hasSize(1));
    }

    @Test
    void whatIsWrittenIsReadBack() {
        Notes notes = Notes.read(folder).with(List.of(new Notes.Trial(List.of("memory"), 91.5, 40, 7)), 4);
        notes.write(folder);

        assertThat(Notes.read(folder)).isEqualTo(notes);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{\"version\":4,\"trials\":[]}|format 4", "{\"version\":3}|delete it", "{\"vers|delete it"})
    void aNewerOrDamagedFileIsRefused(String text, String cause) throws IOException {
        Files.writeString(folder.resolve("notes.json"), text);

        assertThatThrownBy(() -> Notes.read(folder))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }
}
