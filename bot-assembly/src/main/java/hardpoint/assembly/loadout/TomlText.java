package hardpoint.assembly.loadout;

import hardpoint.assembly.UserError;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Converts between TOML text and nodes. */
public final class TomlText {
    private static final Pattern BARE_KEY = Pattern.compile("[A-Za-z0-9_-]+");

    private TomlText() {}

    static TomlNode parse(String text, String source) {
        TomlParseResult result = Toml.parse(text);
        if (result.hasErrors()) {
            var first = result.errors().get(0);
            throw new UserError(source + ":" + first.position().line() + ": " + first.getMessage());
        }
        return convert(result, source, 1);
    }

    private static TomlNode convert(Object value, String source, int line) {
        String where = source + ":" + line;
        if (value instanceof TomlTable table) {
            Map<String, TomlNode> nodes = new LinkedHashMap<>();
            for (Map.Entry<String, Object> entry : table.entrySet()) {
                TomlPosition position = table.inputPositionOf(List.of(entry.getKey()));
                nodes.put(entry.getKey(), convert(entry.getValue(), source, position == null ? line : position.line()));
            }
            return new TomlNode(nodes, where);
        }
        if (value instanceof TomlArray array) {
            List<TomlNode> nodes = new ArrayList<>();
            for (int index = 0; index < array.size(); index++) {
                nodes.add(convert(
                        array.get(index), source, array.inputPositionOf(index).line()));
            }
            return new TomlNode(nodes, where);
        }
        return new TomlNode(value, where);
    }

    /** A document from plain values: maps, lists, text, numbers and flags. */
    public static String document(Map<String, ?> table) {
        return document(TomlNode.of(table, ""));
    }

    static String document(TomlNode root) {
        StringBuilder text = new StringBuilder();
        append(text, "", root);
        return text.toString();
    }

    private static void append(StringBuilder text, String path, TomlNode node) {
        Map<Boolean, List<Map.Entry<String, TomlNode>>> tables = node.table(path).entrySet().stream()
                .collect(Collectors.partitioningBy(entry -> entry.getValue().value() instanceof Map));
        List<Map.Entry<String, TomlNode>> values = tables.getOrDefault(false, List.of());
        if (!path.isEmpty()
                && (!values.isEmpty() || (path.contains(".") && node.table(path).isEmpty()))) {
            text.append("\n[").append(path).append("]\n");
        }
        values.forEach(entry -> text.append(key(entry.getKey()))
                .append(" = ")
                .append(value(entry.getValue()))
                .append('\n'));
        for (Map.Entry<String, TomlNode> entry : tables.getOrDefault(true, List.of())) {
            append(text, (path.isEmpty() ? "" : path + ".") + key(entry.getKey()), entry.getValue());
        }
    }

    /** A plain value as a loadout would spell it. */
    public static String literal(Object plain) {
        return value(TomlNode.of(plain, ""));
    }

    static String value(TomlNode node) {
        if (node.value() instanceof List) {
            return node.list("").stream().map(TomlText::value).collect(Collectors.joining(", ", "[", "]"));
        }
        if (node.value() instanceof Map) {
            return node.table("").entrySet().stream()
                    .map(entry -> key(entry.getKey()) + " = " + value(entry.getValue()))
                    .collect(Collectors.joining(", ", "{ ", " }"));
        }
        if (node.value() instanceof Double number && number != 0 && Math.abs(number) < 1) {
            return BigDecimal.valueOf(number).toPlainString();
        }
        return node.value() instanceof String || node.value() instanceof MemoryFile
                ? quote(node.value().toString())
                : node.value().toString();
    }

    private static String key(String key) {
        return BARE_KEY.matcher(key).matches() ? key : quote(key);
    }

    private static String quote(String text) {
        return "\"" + Toml.tomlEscape(text) + "\"";
    }
}
