package hardpoint.assembly.loadout;

import hardpoint.assembly.Spelling;
import hardpoint.assembly.UserError;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A TOML value that remembers where it was written. It holds a String, Long, Double or Boolean, a List of nodes, or
 * a Map from keys to nodes. A memory's path is replaced by the {@link MemoryFile} that it names.
 */
record Node(Object value, String where) {
    static Node emptyTable(String where) {
        return new Node(Map.of(), where);
    }

    /** Wraps a plain value, such as a setting's default. */
    static Node of(Object plain, String where) {
        if (plain instanceof Map<?, ?> table) {
            Map<String, Node> nodes = new LinkedHashMap<>();
            table.forEach((key, item) -> nodes.put(key.toString(), of(item, where)));
            return new Node(nodes, where);
        }
        if (plain instanceof Integer whole) {
            return new Node(whole.longValue(), where);
        }
        return new Node(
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
                : value instanceof List ? list("").stream().map(Node::plain).toList() : value;
    }

    UserError error(String cause) {
        return new UserError(where + ": " + cause);
    }

    /** The one merge rule: tables merge key by key, and any other value replaces. */
    Node overlaidWith(Node upper) {
        if (!(value instanceof Map && upper.value instanceof Map)) {
            return upper;
        }
        Map<String, Node> merged = new LinkedHashMap<>(table(""));
        upper.table("").forEach((key, node) -> merged.merge(key, node, Node::overlaidWith));
        return new Node(merged, upper.where);
    }

    Optional<Node> get(String key) {
        return Optional.ofNullable(table("").get(key));
    }

    Node required(String key) {
        return get(key).orElseThrow(() -> error("the loadout needs the key \"" + key + "\""));
    }

    /** The table under a key, or an empty one. */
    Node child(String key) {
        Node child = get(key).orElse(emptyTable(where));
        child.table(key);
        return child;
    }

    /** This table with one key set. */
    Node with(String key, Node node) {
        Map<String, Node> changed = new LinkedHashMap<>(table(""));
        changed.put(key, node);
        return new Node(changed, where);
    }

    Node without(String key) {
        return only(
                table("").keySet().stream().filter(other -> !other.equals(key)).toList());
    }

    Node only(Collection<String> keys) {
        Map<String, Node> kept = new LinkedHashMap<>(table(""));
        kept.keySet().retainAll(keys);
        return new Node(kept, where);
    }

    void allowOnly(Collection<String> keys, String what) {
        table(what).forEach((key, node) -> {
            if (!keys.contains(key)) {
                throw node.error("unknown key \"" + key + "\" in " + what + Spelling.hint(key, keys));
            }
        });
    }

    @SuppressWarnings("unchecked") // Only maps of nodes are ever stored.
    Map<String, Node> table(String what) {
        return as(Map.class, what, "a table");
    }

    @SuppressWarnings("unchecked") // Only lists of nodes are ever stored.
    List<Node> list(String what) {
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
