package hardpoint.tankroyale;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/** The messages to and from a server, as JSON. */
interface Connection {
    /** The type of a last message that stands for the server's closing, with its "reason". */
    String CLOSED = "Closed";

    /** Waits for the next; empty once the server has gone. */
    Optional<JsonNode> receive() throws InterruptedException;

    void send(JsonNode message);

    static ObjectNode message(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }
}
