package hardpoint.lab.tune;

import com.google.common.primitives.Doubles;
import hardpoint.api.Physics;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.plan.PartPlan;
import hardpoint.plan.SettingSpec;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A plugin's tunable settings as a unit cube. */
public final class SearchSpace {
    /** A positive range wider than this is searched by ratios, as suits a learning rate. */
    private static final double WIDE_RATIO = 20;

    private static final double FIRST_STEP = 0.15;
    private static final MathContext READABLE = new MathContext(4);

    private record Axis(SettingSpec spec, double min, double max) {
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
            return spec.kind() == SettingSpec.Kind.NUMBERS && min == 0 ? 2 : 1;
        }
    }

    private final List<Axis> axes = new ArrayList<>();
    private final List<Double> start = new ArrayList<>();

    public SearchSpace(Loadout loadout, PartPlan current) {
        List<SettingSpec> specs = loadout.catalog().get(current.id()).settings();
        for (int index = 0; index < specs.size(); index++) {
            Axis axis = axis(specs.get(index));
            if (axis.spec.declared().tunable() && Double.isFinite(axis.max - axis.min) && axis.max > axis.min) {
                for (double value : current.settings().get(index).numbers()) {
                    axes.add(axis);
                    start.add(Physics.clamp(axis.share(value), 0, 1));
                }
            }
        }
    }

    public boolean isEmpty() {
        return axes.isEmpty();
    }

    private static Axis axis(SettingSpec spec) {
        return switch (spec.kind()) {
            case FLAG -> new Axis(spec, -0.49, 1.49);
            case CHOICE -> new Axis(spec, -0.49, spec.choices().size() - 0.51);
            default -> new Axis(spec, spec.declared().min(), spec.declared().max());
        };
    }

    public double[] start() {
        return Doubles.toArray(start);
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

    /** For each setting that is one value, the values that such steps lead to from the present one, as far as they go. */
    public Map<String, List<Object>> walks(double step) {
        Map<String, List<Object>> walks = new LinkedHashMap<>();
        for (int index = 0; index < axes.size(); index++) {
            Axis axis = axes.get(index);
            SettingSpec.Kind kind = axis.spec.kind();
            double least = kind == SettingSpec.Kind.NUMBER ? 0 : 1 / (axis.max - axis.min);
            double[] point = start();
            Set<Object> values = new LinkedHashSet<>();
            for (int taken = 0; kind != SettingSpec.Kind.NUMBERS && taken <= 1 + 1 / Math.abs(step); taken++) {
                values.add(Objects.requireNonNull(settings(point).get(axis.spec.key())));
                point[index] += Math.copySign(Math.max(Math.abs(step), least), step);
            }
            walks.put(axis.spec.key(), values.stream().skip(1).toList());
        }
        return walks;
    }

    /** A point as the plain values of a settings table. */
    public Map<String, Object> settings(double[] point) {
        Map<SettingSpec, List<Double>> numbers = new LinkedHashMap<>();
        for (int index = 0; index < point.length; index++) {
            Axis axis = axes.get(index);
            double value = BigDecimal.valueOf(axis.value(Physics.clamp(point[index], 0, 1)))
                    .round(READABLE)
                    .doubleValue();
            numbers.computeIfAbsent(axis.spec, spec -> new ArrayList<>()).add(Physics.clamp(value, axis.min, axis.max));
        }
        Map<String, Object> settings = new LinkedHashMap<>();
        numbers.forEach((spec, values) -> settings.put(spec.key(), plain(spec, values)));
        return settings;
    }

    private static Object plain(SettingSpec spec, List<Double> values) {
        double value = values.get(0);
        return switch (spec.kind()) {
            case WHOLE -> Math.round(value);
            case FLAG -> value > 0.5;
            case CHOICE -> spec.choices().get((int) Math.round(value));
            case NUMBERS -> spec.byName(values);
            default -> value;
        };
    }
}
