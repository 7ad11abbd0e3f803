package hardpoint.lab.rumble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LiveTableTest {
    private static final Map<String, Double> ROWS = Map.of("a.Ant 1.0", 61.25, "b.Bee .2", 38.75);
    private static final String RANKINGS_API = """
        [{"name":"a.Ant 1.0","APS":61.25,"pairings":2},
        {"name":"b.Bee .2","APS":38.75,"pairings":1}]""";
    private static final String DETAILS_API =
            "{\"name\":\"c.Cat 3\",\"APS\":50.00,\"pairings\":2,\"pairingsList\":" + RANKINGS_API + "}";
    private static final String RANKINGS_PAGE = """
        <html><body><h3><a href="/">LITERUMBLE</a> RANKINGS - ROBORUMBLE WITH 2 BOTS</h3>
        <table><tr><th></th><th>Competitor</th><th><a href="x">-APS</a></th><th>APS CI</th></tr>
        <tr><td>1</td><td><a href="x">a.Ant 1.0</a></td><td>61.25</td><td>&plusmn;0.10</td></tr>
        <tr><td>2</td><td><a href="x">b.Bee .2</a></td><td>38.75</td><td>n/a</td></tr></table>""";
    private static final String DETAILS_PAGE = """
        <html><body><h3>Bot details of <b>c.Cat 3</b> in <a href="x">roborumble</a> vs. 2 bots.</h3>
        <table><tr><th>Name</th><td>c.Cat 3</td><th>APS</th><th>Survival</th></tr>
        <tr><th>APS</th><td>50.00</td></tr><tr><th>APS CI</th><td>1.00</td></tr></table>
        <table><tr><th>-Name</th><th></th><th>APS</th><th>Opponent APS</th></tr>
        <tr><td><a href="x">b.Bee .2 </a></td><td>compare</td><td class="red">38.75</td><td>70.00</td></tr>
        <tr><td><a href="x">a.Ant 1.0 </a></td><td>compare</td><td>61.25</td><td>nan</td></tr></table>""";

    @TempDir
    Path folder;

    private String saved(String text) {
        UserFiles.writeText(folder.resolve("saved"), text);
        return folder.resolve("saved").toString();
    }

    private static String mht(String encoding, String body) {
        return """
            From: <Saved by a browser>
            Content-Type: multipart/related; boundary="cut"

            --cut
            Content-Type: text/html
            Content-Transfer-Encoding: %s

            %s
            --cut
            Content-Type: text/css

            td {}
            --cut--
            """.formatted(encoding, body).replace("\n", "\r\n");
    }

    private static Stream<String> forms(String api, String page) {
        String quoted = page.replace("=", "=3D").replace("61.25", "61=\n=2E25");
        return Stream.of(api, "\uFEFF" + api, page, mht("binary", page), mht("quoted-printable", quoted));
    }

    @Test
    void rankingsAreTheSameInEveryForm() {
        assertThat(forms(RANKINGS_API, RANKINGS_PAGE).map(text -> LiveTable.rankings(saved(text))))
                .containsOnly(new LiveTable("", Double.NaN, ROWS));
    }

    @Test
    void detailsAreTheSameInEveryForm() {
        assertThat(forms(DETAILS_API, DETAILS_PAGE).map(text -> LiveTable.details(saved(text))))
                .containsOnly(new LiveTable("c.Cat 3", 50, ROWS));
    }

    static Stream<Arguments> badRankings() {
        return Stream.of(
                Arguments.of("has the details of c.Cat 3", DETAILS_API),
                Arguments.of("has the details of c.Cat 3", DETAILS_PAGE),
                Arguments.of("LiteRumble answered \"RUMBLE NOT FOUND\"", "RUMBLE NOT FOUND"),
                Arguments.of("with 2 of 900 robots", RANKINGS_PAGE.replace("WITH 2", "WITH 900")),
                Arguments.of("with 1 of 2 robots", RANKINGS_PAGE.substring(0, RANKINGS_PAGE.indexOf("8.75"))),
                Arguments.of("with 2 of about 900 robots", RANKINGS_API.replace(":2}", ":900}")),
                Arguments.of("JSON is cut short", RANKINGS_API.replace("]", "")),
                Arguments.of("a.Ant 1.0 must be from 0 to 100", RANKINGS_API.replace("61.25", "161.25")),
                Arguments.of("a.Ant 1.0 must be from 0 to 100", RANKINGS_PAGE.replace("61.25", "nan")),
                Arguments.of("no table of robots", "[]"),
                Arguments.of("neither the Rankings nor the BotDetails", ""));
    }

    @ParameterizedTest
    @MethodSource("badRankings")
    void aRefusalNamesTheFileAndTheCause(String cause, String text) {
        String file = saved(text);
        assertThatThrownBy(() -> LiveTable.rankings(file))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(file, cause);
    }

    @Test
    void rankingsAreNoDetails() {
        assertThatThrownBy(() -> LiveTable.details(saved(RANKINGS_PAGE))).hasMessageContaining("has the rankings");
    }

    @Test
    void aHugeFileIsRefused() {
        assertThatThrownBy(() -> LiveTable.rankings(saved(" ".repeat((20 << 20) + 1))))
                .hasMessageContaining("limit of 20 MB");
    }
}
