package hardpoint.lab.text;

import hardpoint.lab.recording.HitCount;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.why.Difference;
import hardpoint.lab.why.Explanation;
import hardpoint.lab.why.Explanation.Account;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.EnemyAim;
import hardpoint.lab.why.Explanation.Handover;
import hardpoint.lab.why.Explanation.OurSide;
import hardpoint.lab.why.RangeBand;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints where one robot's points went. */
public final class WhyText {
    private static final int MAX_CAUSES = 8;
    private static final int MAX_HANDOVERS = 8;
    private static final String SHADES = " .:-=+*#%@";

    private final PrintWriter out;

    public WhyText(PrintWriter out) {
        this.out = out;
    }

    /** @param each whether every opponent gets an account of its own */
    public void print(Explanation explanation, boolean each) {
        List<Account> opponents = explanation.opponents();
        if (opponents.size() == 1) {
            print(explanation.robot(), opponents.get(0), opponents);
        } else {
            if (each) {
                opponents.forEach(account -> print(explanation.robot(), account, List.of(account)));
            }
            print(explanation.robot(), explanation.overall(), opponents);
            printOpponents(opponents);
        }
        WhyAdvice.print(explanation.overall(), out);
    }

    private void print(String robot, Account account, List<Account> opponents) {
        paragraph(String.format(
                Locale.ROOT,
                "%s scores %s against %s in %d %s, and so concedes %.2f APS.",
                robot,
                account.score(),
                opponents.size() == 1 ? account.opponent() : opponents.size() + " opponents",
                account.battles(),
                account.battles() == 1 ? "battle" : "battles",
                account.conceded()));
        printCauses(account);
        account.breakdowns().forEach((breakdown, slices) -> {
            Table table = new Table(breakdown.heading(), "APS", "points", "enemy shots", "hit%");
            slices.forEach(slice -> table.add(
                    slice.name(),
                    aps(slice.aps()),
                    slice.points(),
                    slice.shots() == 0 ? "" : slice.shots(),
                    slice.shots() == 0 ? "" : new HitCount(slice.shots(), slice.hits()).rate()));
            show(table, slices);
        });
        printEnemyView(account);
        printOurSide(account.ourSide());
        printHandovers(opponents.stream()
                .flatMap(opponent -> opponent.handovers().stream())
                .toList());
        Table counters = new Table("counted by the parts", "total");
        account.counters().forEach(counter -> counters.add(counter.part() + ": " + counter.name(), counter.total()));
        show(counters, account.counters());
    }

    static Object aps(double aps) {
        return new Interval(aps, null);
    }

    private void printCauses(Account account) {
        Table table = new Table(Difference.CAUSES, "APS");
        account.causes().stream().limit(MAX_CAUSES).forEach(cause -> table.add(cause.name(), aps(cause.aps())));
        table.add("no known cause, at least", aps(account.unexplained()));
        out.println(table);
        out.println();
    }

    private void printOpponents(List<Account> opponents) {
        Table table = new Table("opponent", "score", "its aim", "first cause");
        for (Account account : opponents) {
            EnemyAim aim = account.enemyAim();
            table.add(
                    account.opponent(),
                    account.score().mean(),
                    aim == null
                            ? ""
                            : aim.style().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    account.causes().stream()
                            .findFirst()
                            .map(Cause::name)
                            .or(() -> WhyAdvice.mostDamage(account).map(slice -> "no fault; hit under " + slice.name()))
                            .orElse("none"));
        }
        show(table, opponents);
    }

    private void printEnemyView(Account account) {
        EnemyAim aim = account.enemyAim();
        if (aim != null) {
            paragraph(String.format(
                    Locale.ROOT,
                    "The enemy's aim is %s. Of its %d shots at us moving, %.0f%% were head-on, %.0f%% linear and %.0f%%"
                            + " circular. Of its %d at us still, %.0f%% repeated an earlier aim exactly.",
                    aim.style().words(),
                    aim.shotsAtMoving(),
                    aim.headOn(),
                    aim.linear(),
                    aim.circular(),
                    aim.shotsAtStill(),
                    aim.exactRepeats()));
        }
        double most = Collections.max(account.movementProfile());
        if (most > 0) {
            out.println("Our movement profile, as its waves found us; darker is more often:");
            out.printf(
                    Locale.ROOT,
                    "guess factor -1 [%s] 1, peak %.0f%%%n%n",
                    account.movementProfile().stream()
                            .map(share -> String.valueOf(
                                    SHADES.charAt((int) Math.ceil(share / most * (SHADES.length() - 1)))))
                            .collect(Collectors.joining()),
                    most);
        }
    }

    private void printOurSide(OurSide side) {
        Table table = new Table(Stream.concat(
                        Stream.of("our hit%", "shots", "all"),
                        Stream.of(RangeBand.values()).map(RangeBand::words))
                .toArray(String[]::new));
        side.guns()
                .forEach(gun -> table.add(Stream.concat(
                                Stream.<Object>of(
                                        gun.gun(), gun.all().shots(), gun.all().rate()),
                                gun.byRange().values().stream().map(count -> count.shots() == 0 ? "" : count.rate()))
                        .toArray()));
        out.println(table);
        paragraph(String.format(
                Locale.ROOT,
                "%sMisses cost us %.1f energy a round. We skipped %d turns.",
                side.guns().size() > 2
                        ? String.format(
                                Locale.ROOT,
                                "Always firing the gun that turned out best would change the hit%% by %+.1f. ",
                                side.bestGunGain())
                        : "",
                side.energyOnMisses(),
                side.skippedTurns()));
    }

    /** Reasons that differ only in their numbers are shown once. */
    private void printHandovers(List<Handover> handovers) {
        if (handovers.isEmpty()) {
            return;
        }
        out.println("Hand-overs between parts, each with its first example:");
        handovers.stream()
                .collect(Collectors.groupingBy(
                        each -> List.of(each.from(), each.to(), each.reason().replaceAll("[\\d.]+", "")),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(alike -> -alike.size()))
                .limit(MAX_HANDOVERS)
                .forEach(alike -> out.println(WhyAdvice.wrap(alike.size() + " x " + describe(alike.get(0)), "  ")));
        out.println();
    }

    private static String describe(Handover handover) {
        String reason = handover.reason().isEmpty() ? "" : ": " + handover.reason();
        return handover.from() + " to " + handover.to() + ", " + WhyAdvice.place(handover.moment()) + reason;
    }

    private void show(Table table, List<?> rows) {
        if (!rows.isEmpty()) {
            out.println(table);
            out.println();
        }
    }

    private void paragraph(String text) {
        out.println(WhyAdvice.wrap(text, ""));
        out.println();
    }
}
