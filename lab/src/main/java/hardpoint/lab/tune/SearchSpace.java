package hardpoint.lab.tune;

import hardpoint.api.Physics;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.plan.PartPlan;
import hardpoint.plan.SettingSpec;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A plugin's tunable settings as a unit cube. */
public final class SearchSpace {
    /** A positive range wider than this is searched by ratios, as suits a learning rate. */
    private static final double WIDE_RATIO = 20;

    private static final double FIRST_STEP = 0.15;

    /** @param element the place in a list, or -1 */
    private record Axis(SettingSpec spec, int element, double min, double max) {
        double value(double share) {
            return byRatio() ? min * Math.pow(max / min, share) : min + (max - min) * Math.pow(share, curve());
        }

        double share(double value) {
            return byRatio()
                    ? Math.log(value / min) / Math.log(max / min)
                    : Math.pow((value - min) / (max - min), 1 / curve());
        }

        private boolean byRatio() {
            return min > 0 && max / min > WIDE_RATIO;
        }

        /** Most weights in a list are small beside their limit. */
        private double curve() {
            return element >= 0 && min == 0 ? 2 : 1;
        }
    }

    private final List<Axis> axes = new ArrayList<>();
    private final List<Double> start = new ArrayList<>();

    public SearchSpace(ExtensionInfo extension, PartPlan current) {
        for (int index = 0; index < extension.settings().size(); index++) {
            SettingSpec spec = extension.settings().get(index);
            List<Double> values = current.settings().get(index).numbers();
            for (int element = 0; element < values.size() && spec.declared().tunable(); element++) {
                Axis axis = axis(spec, element);
                if (Double.isFinite(axis.max - axis.min) && axis.max > axis.min) {
                    axes.add(axis);
                    start.add(Physics.clamp(axis.share(values.get(element)), 0, 1));
                }
            }
        }
    }

    public boolean isEmpty() {
        return axes.isEmpty();
    }

    private static Axis axis(SettingSpec spec, int element) {
        return switch (spec.kind()) {
            case FLAG -> new Axis(spec, -1, -0.49, 1.49);
            case CHOICE -> new Axis(spec, -1, -0.49, spec.choices().size() - 0.51);
            default ->
                new Axis(
                        spec,
                        spec.kind() == SettingSpec.Kind.NUMBERS ? element : -1,
                        spec.declared().min(),
                        spec.declared().max());
        };
    }

    public double[] start() {
        return start.stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** The size of a search's first steps: large enough to reach the next value of a flag, a choice or a count. */
    double[] steps() {
        return axes.stream()
                .mapToDouble(axis -> switch (axis.spec.kind()) {
                    case WHOLE, FLAG, CHOICE -> Physics.clamp(0.6 / (axis.max - axis.min), FIRST_STEP, 0.5);
                    default -> FIRST_STEP;
                })
                .toArray();
    }

    /** Settings that all differ from the present ones. */
    Map<String, Object> farCorner() {
        return settings(start.stream().mapToDouble(share -> share < 0.5 ? 1 : 0).toArray());
    }

    /** For each setting that is one value, what lies a step to either side of the present one. */
    public Map<String, List<Object>> neighbours(double step) {
        Map<String, Object> present = settings(start());
        Map<String, List<Object>> neighbours = new LinkedHashMap<>();
        for (int index = 0; index < axes.size(); index++) {
            Axis axis = axes.get(index);
            String key = axis.spec.key();
            for (int way = -1; way <= 1 && axis.element < 0; way += 2) {
                double[] point = start();
                point[index] += way
                        * (axis.spec.kind() == SettingSpec.Kind.NUMBER
                                ? step
                                : Math.max(step, 1 / (axis.max - axis.min)));
                Object value = Objects.requireNonNull(settings(point).get(key));
                if (!value.equals(present.get(key))) {
                    neighbours.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
                }
            }
        }
        return neighbours;
    }

    /** A point as the plain values of a settings table. */
    public Map<String, Object> settings(double[] point) {
        Map<String, Object> settings = new LinkedHashMap<>();
        Map<String, List<Double>> lists = new HashMap<>();
        for (int index = 0; index < point.length; index++) {
            Axis axis = axes.get(index);
            double value = Physics.clamp(readable(axis.value(Physics.clamp(point[index], 0, 1))), axis.min, axis.max);
            List<Double> list = lists.computeIfAbsent(axis.spec.key(), key -> new ArrayList<>());
            list.add(value);
            settings.put(
                    axis.spec.key(),
                    switch (axis.spec.kind()) {
                        case WHOLE -> Math.round(value);
                        case FLAG -> value > 0.5;
                        case CHOICE -> axis.spec.choices().get((int) Math.round(value));
                        case NUMBERS -> isLastOfList(index) ? axis.spec.byName(list) : list;
                        default -> value;
                    });
        }
        return settings;
    }

    private boolean isLastOfList(int index) {
        return index + 1 == axes.size() || axes.get(index + 1).element <= 0;
    }

    /** Four significant digits. */
    public static double readable(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue();
    }
}
