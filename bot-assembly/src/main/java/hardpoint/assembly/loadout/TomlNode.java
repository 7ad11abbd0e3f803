package hardpoint.assembly.loadout;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A TOML value that remembers where it was written. It holds a String, Long, Double or Boolean, a List of nodes, or
 * a Map from keys to nodes. A memory's path is replaced by the {@link MemoryFile} that it names, and a hosted
 * robot's by its {@link Guest}.
 *
 * @param listBelow for a table that was merged over a list, that list; named numbers that the table lacks come from it
 */
record TomlNode(Object value, String where, Optional<TomlNode> listBelow) {
    TomlNode(Object value, String where) {
        this(value, where, Optional.empty());
    }

    static TomlNode emptyTable(String where) {
        return new TomlNode(Map.of(), where);
    }

    /** Wraps a plain value, such as a setting's default. */
    static TomlNode of(Object plain, String where) {
        if (plain instanceof Map<?, ?> table) {
            Map<String, TomlNode> nodes = new LinkedHashMap<>();
            table.forEach((key, item) -> nodes.put(key.toString(), of(item, where)));
            return new TomlNode(nodes, where);
        }
        if (plain instanceof Integer whole) {
            return new TomlNode(whole.longValue(), where);
        }
        return new TomlNode(
                plain instanceof List<?> list
                        ? list.stream().map(item -> of(item, where)).toList()
                        : plain,
                where);
    }

    /** The reverse of {@link #of}, for a table. */
    Map<String, Object> plainTable() {
        Map<String, Object> plain = new LinkedHashMap<>();
        table("").forEach((key, node) -> plain.put(key, node.plain()));
        return plain;
    }

    private Object plain() {
        return value instanceof Map
                ? plainTable()
                : value instanceof List ? list("").stream().map(TomlNode::plain).toList() : value;
    }

    UserError error(String cause) {
        return new UserError(where + ": " + cause);
    }

    /** The one merge rule: tables merge key by key, and any other value replaces. So does a table that sets every number. */
    TomlNode overlaidWith(TomlNode upper) {
        if (!(upper.value instanceof Map)
                || upper.listBelow.isPresent()
                || upper.get(SettingValues.OTHERS)
                        .filter(node -> node.value instanceof Number)
                        .isPresent()) {
            return upper;
        }
        if (!(value instanceof Map)) {
            return value instanceof List ? new TomlNode(upper.value, upper.where, Optional.of(this)) : upper;
        }
        Map<String, TomlNode> merged = new LinkedHashMap<>(table(""));
        upper.table("").forEach((key, node) -> merged.merge(key, node, TomlNode::overlaidWith));
        return new TomlNode(merged, upper.where, listBelow);
    }

    /** The least that must be merged over another table to give this one's values. */
    TomlNode changesFrom(TomlNode lower) {
        Map<String, TomlNode> changes = new LinkedHashMap<>();
        table("").forEach((key, node) -> {
            TomlNode below = lower.table("").get(key);
            if (below == null) {
                changes.put(key, node);
            } else if (!node.plain().equals(below.plain())) {
                changes.put(key, node.value instanceof Map ? node.changesFrom(below) : node);
            }
        });
        changes.values().removeIf(node -> Map.of().equals(node.value));
        return new TomlNode(changes, where);
    }

    Optional<TomlNode> get(String key) {
        return Optional.ofNullable(table("").get(key));
    }

    TomlNode required(String key) {
        return get(key).orElseThrow(() -> error("the loadout needs the key \"" + key + "\""));
    }

    /** The table under a key, or an empty one. */
    TomlNode child(String key) {
        TomlNode child = get(key).orElse(emptyTable(where));
        child.table(key);
        return child;
    }

    /** This table with one key set. */
    TomlNode with(String key, TomlNode node) {
        Map<String, TomlNode> changed = new LinkedHashMap<>(table(""));
        changed.put(key, node);
        return new TomlNode(changed, where);
    }

    TomlNode without(String key) {
        return only(
                table("").keySet().stream().filter(other -> !other.equals(key)).toList());
    }

    TomlNode only(Collection<String> keys) {
        Map<String, TomlNode> kept = new LinkedHashMap<>(table(""));
        kept.keySet().retainAll(keys);
        return new TomlNode(kept, where, listBelow);
    }

    void allowOnly(Collection<String> keys, String what) {
        table(what).forEach((key, node) -> {
            if (!keys.contains(key)) {
                throw node.error("unknown key \"" + key + "\" in " + what + NameSuggestions.hint(key, keys));
            }
        });
    }

    @SuppressWarnings("unchecked") // Only maps of nodes are ever stored.
    Map<String, TomlNode> table(String what) {
        return as(Map.class, what, "a table");
    }

    @SuppressWarnings("unchecked") // Only lists of nodes are ever stored.
    List<TomlNode> list(String what) {
        return as(List.class, what, "a list in square brackets");
    }

    String text(String what) {
        return as(String.class, what, "text in quotes");
    }

    <T> T as(Class<T> type, String what, String expected) {
        if (!type.isInstance(value)) {
            throw error(what + " must be " + expected + ", not "
                    + (value instanceof Map ? "a table" : TomlText.value(this)));
        }
        return type.cast(value);
    }
}
