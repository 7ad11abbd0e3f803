package hardpoint.lab.specialize;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Map;

/**
 * What the search favours against one opponent.
 *
 * @param weight the opponent's share of the league's score
 * @param base the share that the base seems to take
 * @param gains of each mode by its label, in the battles that chose it
 * @param seconds that a battle takes
 */
public record VariantResult(
        String opponent,
        double weight,
        double base,
        Map<String, Double> gains,
        double seconds,
        @JsonIgnore Map<String, Object> table) {
    @JsonProperty
    public double gain() {
        return gains.values().stream().mapToDouble(Double::doubleValue).sum();
    }
}
