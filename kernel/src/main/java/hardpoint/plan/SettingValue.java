package hardpoint.plan;

import java.util.List;

/** One setting as data. A flag is 0 or 1, an enum is its position, and a lineup has parts instead of numbers. */
public record SettingValue(List<Double> numbers, List<PartPlan> parts) {
    public static SettingValue of(double number) {
        return new SettingValue(List.of(number), List.of());
    }
}
