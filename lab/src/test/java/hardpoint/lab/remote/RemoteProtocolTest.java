package hardpoint.lab.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.InvalidClassException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RemoteProtocolTest {
    private static final RemoteProtocol.Refusal MESSAGE = new RemoteProtocol.Refusal("two\nlines, and an é");

    @Test
    void aMessageIsOneLineAndIsFoundAmongOtherOutput() throws IOException {
        String line = RemoteProtocol.encode(MESSAGE);

        assertThat(line).hasLineCount(1);
        assertThat(RemoteProtocol.decode("a prompt> " + line + "\r")).contains(MESSAGE);
        assertThat(RemoteProtocol.decode("Welcome to the cluster")).isEmpty();
    }

    @Test
    void aClassThatNoMessageHasIsNotDeserialized() {
        String line = RemoteProtocol.encode(new ArrayList<>(List.of(new File("x"))));

        assertThatThrownBy(() -> RemoteProtocol.decode(line))
                .isInstanceOf(InvalidClassException.class)
                .hasMessageContaining("REJECTED");
    }

    @Test
    void aMessageThatIsCutShortOrHasAWrongChecksumIsRefused() {
        String line = RemoteProtocol.encode(MESSAGE);
        char[] changed = line.toCharArray();
        int inChecksum = line.replace("=", "").length() - 8;
        changed[inChecksum] = changed[inChecksum] == 'A' ? 'B' : 'A';

        assertThatThrownBy(() -> RemoteProtocol.decode(new String(changed))).hasMessageContaining("Corrupt");
        assertThatThrownBy(() -> RemoteProtocol.decode(line.substring(0, line.length() - 8)))
                .isInstanceOf(IOException.class);
    }

    @Test
    void aCommandIsSplitAtSpacesOutsideQuotesAndNothingIsExpanded() {
        assertThat(new Remote(1, "ssh  -o 'A b' \"c d\" $HOME;x ~/*").words())
                .containsExactly("ssh", "-o", "A b", "c d", "$HOME;x", "~/*", "worker");
        assertThat(new Remote(1, "srun --constraint=\"a|b\" -o ProxyCommand=\"ssh -W %h:%p 'x'\"y '' C:\\hp").words())
                .containsExactly(
                        "srun", "--constraint=a|b", "-o", "ProxyCommand=ssh -W %h:%p 'x'y", "", "C:\\hp", "worker");
        assertThatThrownBy(() -> new Remote(1, "ssh 'host hardpoint")).hasMessageContaining("quote is not closed");
        assertThatThrownBy(() -> new Remote(1, " ")).hasMessageContaining("--remote needs a command");
    }
}
