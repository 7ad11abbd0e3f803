package hardpoint.lab.rumble;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.cli.Main;
import hardpoint.lab.league.Participant;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class DownloadsIT {
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private String address(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    private String serve(String path, byte[] body) {
        server.createContext(path, exchange -> {
            requests.add(exchange.getRequestURI().toString());
            try (HttpExchange open = exchange) {
                open.sendResponseHeaders(200, body.length);
                open.getResponseBody().write(body);
            }
        });
        return address(path);
    }

    private String redirect(String path, String target) {
        server.createContext(path, exchange -> {
            exchange.getResponseHeaders().add("Location", target);
            exchange.sendResponseHeaders(302, -1);
            exchange.close();
        });
        return address(path);
    }

    private static byte[] zip(Map<String, String> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] jar(String robot, String version) throws IOException {
        return zip(Map.of("a/" + robot + ".class", "", "a/" + robot + ".properties", "robot.version=" + version));
    }

    private String line(String robot) throws IOException {
        return "a." + robot + " 1.0," + serve("/" + robot, jar(robot, "1.0"));
    }

    private String saved(String name, String... lines) {
        UserFiles.writeText(folder.resolve(name), String.join("\n", lines));
        return folder.resolve(name).toString();
    }

    private String download(int exit, String... arguments) {
        StringWriter text = new StringWriter();
        String[] words = Stream.concat(Stream.of("download", "--out", folder + "/out"), Stream.of(arguments))
                .toArray(String[]::new);
        int code = Main.commandLine()
                .setOut(new PrintWriter(text))
                .setErr(new PrintWriter(text))
                .execute(words);
        assertThat(code).as(text.toString()).isEqualTo(exit);
        return text.toString();
    }

    private List<String> files() {
        return UserFiles.list(folder.resolve("out"), "").stream()
                .map(file -> file.getFileName().toString())
                .toList();
    }

    @Test
    void robotsAndTeamsOfAWikiPageAreDownloadedOnce() throws IOException {
        byte[] team = zip(Map.of("a/Crew.team", "team.members=a.Ant,a.Ant\nteam.version=2"));
        String page = "<p>Add yours</p>\n<pre>" + line("Ant") + "?x=1&amp;y=2\na.Crew 2,"
                + redirect("/moved", serve("/team", team)) + "\n</pre>";
        String list = serve("/list", page.getBytes(UTF_8));

        assertThat(download(0, list)).contains("has 2 of the 2 robots. Downloaded: 2,");
        assertThat(download(0, list)).contains("Downloaded: 0, there already: 2,");
        assertThat(requests).containsExactlyInAnyOrder("/list", "/list", "/Ant?x=1&y=2", "/team");
        assertThat(files()).containsExactly("a.Ant_1.0.jar", "a.Crew_2.jar");
        assertThat(folder.resolve("out/a.Crew_2.jar")).hasBinaryContent(team);
    }

    @Test
    void eachFailureIsListedWithItsCauseAndLeavesNoFile() throws IOException {
        Path local = Files.write(folder.resolve("local.jar"), jar("Local", "1.0"));
        String mine = saved("out/a.Mine_1.0.jar", "my notes");
        String list = saved(
                "list.txt",
                line("Ant"),
                line("Mine"),
                "a.Gone 1.0," + address("/gone"),
                "a.Old 2.0," + serve("/old", jar("Old", "1.0")),
                "a.Half 1.0," + serve("/half", Arrays.copyOf(jar("Half", "1.0"), 100)),
                "a.Big 1.0," + serve("/big", new byte[(20 << 20) + 1]),
                "a.Loop 1.0," + redirect("/loop", "/loop"),
                "a.Local 1.0," + local.toUri(),
                "a.Local 1.0," + redirect("/local", local.toUri().toString()),
                "a.Bare 1.0");

        assertThat(download(0, list))
                .containsSubsequence(
                        "Dead links:",
                        "a.Bare 1.0: the list has no address",
                        "/big: it is larger than the limit of 20 MB",
                        "/gone: the server answers with HTTP status 404",
                        "local.jar: it is no http or https address",
                        "/loop: Too many redirects",
                        "Wrong files:",
                        "/half: it is no whole JAR",
                        "a.Mine_1.0.jar is there already",
                        "/old: it holds a.Old 1.0",
                        "has 1 of the 10 robots",
                        "dead links: 6, wrong files: 3");
        assertThat(files()).containsExactly("a.Ant_1.0.jar", "a.Mine_1.0.jar");
        assertThat(Path.of(mine)).hasContent("my notes");
    }

    @Test
    void aNameCannotLeadOutOfTheFolder() throws IOException {
        download(0, saved("list.txt", "a.Ant /../../x," + serve("/ant", jar("Ant", "/../../x"))));
        assertThat(files()).containsExactly("a.Ant__.._.._x.jar");
    }

    @Test
    void aLargerSampleHoldsTheSmaller() throws IOException {
        String list = saved("list.txt", line("Ant"), line("Bee"), line("Cat"), line("Dog"), line("Eel"));
        assertThat(download(0, list, "--sample", "2")).contains("Downloaded: 2, there already: 0");
        assertThat(download(0, list, "--sample", "3")).contains("Downloaded: 1, there already: 2");
    }

    @Test
    void aLeagueChoosesItsRobots() throws IOException {
        String list = saved("list.txt", line("Ant"), line("Bee"), line("Cat"));
        assertThat(download(0, list, "--league", saved("league.txt", "a.Ant 1.0", "a.Ant, a.Bee", "a.Cat 0.9")))
                .contains("a.Cat 0.9: the list has no address", "has 2 of the 3 robots");
        assertThat(files()).containsExactly("a.Ant_1.0.jar", "a.Bee_1.0.jar");
    }

    @Test
    void gettingNothingIsAnError() {
        assertThat(download(1, saved("list.txt", "a.Gone 1.0," + address("/gone"))))
                .contains("has 0 of the 1 robots");
        assertThat(download(1, saved("notes.txt", "Some notes"))).contains("is no participants list");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aServerThatStallsIsGivenUp() {
        server.createContext("/stall", exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write(new byte[10]);
            exchange.getResponseBody().flush();
        });
        assertThat(new Downloads(folder, Duration.ofSeconds(2))
                        .get(List.of(new Participant("a.Ant 1.0", address("/stall")))))
                .singleElement()
                .satisfies(result -> assertThat(result.cause()).contains("limit of 2 seconds"));
        assertThat(folder).isEmptyDirectory();
    }
}
