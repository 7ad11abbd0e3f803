package hardpoint.lab.rumble;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.lab.Json;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;

/**
 * LiteRumble's Rankings, or a robot's BotDetails, from its API or its pages.
 *
 * @param robot whose details these are; empty for rankings
 * @param aps that robot's; NaN for rankings
 * @param rows each robot's APS, or in details the robot's share of the score against each opponent
 */
public record LiveTable(String robot, double aps, Map<String, Double> rows) {
    private static final Pattern TITLE =
            Pattern.compile("(?:RANKINGS - .+ WITH|Bot details of (.+) in .+ vs\\.) (\\d{1,9}) (?:BOTS|bots)");

    /** The API tells a table's length only by the counts of pairings, which lag when robots retire. */
    private static final int RETIRED_ALLOWANCE = 10;

    public static LiveTable rankings(String fileOrUrl) {
        LiveTable table = read(fileOrUrl);
        if (!table.robot.isEmpty()) {
            throw new UserError(fileOrUrl + " has the details of " + table.robot + "; give LiteRumble's Rankings");
        }
        return table;
    }

    public static LiveTable details(String fileOrUrl) {
        LiveTable table = read(fileOrUrl);
        if (table.robot.isEmpty()) {
            throw new UserError(fileOrUrl + " has the rankings; give one robot's BotDetails from LiteRumble");
        }
        return table;
    }

    private static LiveTable read(String source) {
        Document page = Jsoup.parse(Sources.text(source));
        String text = page.body().text();
        try {
            if (text.startsWith("RUMBLE NOT FOUND") || text.startsWith("ERROR")) {
                throw new IOException("LiteRumble answered \"" + text + "\"; check game= and name= in the address");
            }
            return text.startsWith("[") || text.startsWith("{") ? fromApi(text) : fromPage(page);
        } catch (IOException problem) {
            throw new UserError(source + ": " + problem.getMessage(), problem);
        }
    }

    private static LiveTable fromApi(String text) throws IOException {
        JsonNode root;
        try {
            root = Json.read(text, JsonNode.class);
        } catch (IOException broken) {
            throw new IOException("its JSON is cut short or broken; save it again", broken);
        }
        Map<String, Double> rows = new LinkedHashMap<>();
        int pairings = root.path("pairings").asInt();
        for (JsonNode row : root.isArray() ? root : root.path("pairingsList")) {
            add(rows, row.path("name").asText(), row.path("APS").asText());
            pairings = Math.max(pairings, row.path("pairings").asInt());
        }
        if (rows.size() + RETIRED_ALLOWANCE < pairings) {
            throw cutShort(rows, "about " + pairings);
        }
        return of(root.path("name").asText(), root.path("APS").asText(), rows);
    }

    private static LiveTable fromPage(Document page) throws IOException {
        Matcher title = TITLE.matcher(page.select("h3").text());
        if (!title.find()) {
            throw new IOException("it is neither the Rankings nor the BotDetails of LiteRumble");
        }
        Elements lines = page.select("table:last-of-type tr");
        // The heading of the column that the page is sorted by may start with a minus.
        List<String> headings = lines.select("th").stream()
                .map(heading -> heading.text().replaceFirst("^-", ""))
                .toList();
        String robot = title.group(1);
        int name = headings.indexOf(robot == null ? "Competitor" : "Name");
        int aps = headings.indexOf("APS");
        Map<String, Double> rows = new LinkedHashMap<>();
        for (Element line : lines) {
            Elements cells = line.select("td");
            if (name >= 0 && aps >= 0 && cells.size() == headings.size()) {
                add(rows, cells.get(name).text(), cells.get(aps).text());
            }
        }
        if (rows.size() < Integer.parseInt(title.group(2))) {
            throw cutShort(rows, title.group(2));
        }
        return of(
                robot == null ? "" : robot,
                page.select("th:matchesOwn(^APS$) + td").text(),
                rows);
    }

    private static LiveTable of(String robot, String aps, Map<String, Double> rows) throws IOException {
        if (rows.isEmpty()) {
            throw new IOException("it has no table of robots");
        }
        return new LiveTable(
                robot, robot.isEmpty() ? Double.NaN : percent(robot, aps), Collections.unmodifiableMap(rows));
    }

    private static void add(Map<String, Double> rows, String name, String aps) throws IOException {
        if (name.isBlank()) {
            throw new IOException("row " + (rows.size() + 1) + " names no robot");
        }
        rows.put(RobotNames.spaced(name), percent(name, aps));
    }

    private static double percent(String name, String aps) throws IOException {
        double value = NumberUtils.toDouble(aps, Double.NaN);
        if (!(value >= 0 && value <= 100)) {
            throw new IOException("the APS of " + name + " must be from 0 to 100, not \"" + aps + "\"");
        }
        return value;
    }

    private static IOException cutShort(Map<String, Double> rows, String expected) {
        return new IOException("the table is cut short, with " + rows.size() + " of " + expected
                + " robots; get the whole of it, with no limit= in the address");
    }
}
