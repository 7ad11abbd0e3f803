package hardpoint.worker;

import java.io.Serializable;

/**
 * What one robot printed in one turn. It is sent at once, since a battle that hangs has no outcome to carry it.
 *
 * @param round counted from 0
 */
public record ConsoleText(String robot, int round, int turn, String text) implements Serializable {}
