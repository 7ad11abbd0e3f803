package hardpoint.lab.specialize;

import java.util.Map;

/**
 * What the search found for one opponent.
 *
 * @param table the opponent's table; empty if nothing seemed better than the base
 * @param changes what the table changes, each with the gain that the search's own battles put on it
 */
public record VariantResult(String opponent, Map<String, Object> table, Map<String, Double> changes) {}
