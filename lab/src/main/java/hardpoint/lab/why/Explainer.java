package hardpoint.lab.why;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.Tasks;
import hardpoint.lab.recording.BattleDetails;
import hardpoint.lab.recording.RecordedOpponent;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.why.Explanation.Account;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.EnemyAim;
import hardpoint.lab.why.Explanation.Handover;
import hardpoint.lab.why.Explanation.WorstRound;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;

/** Joins the accounts of single battles into one for each opponent, and those into one for the league. */
public final class Explainer {
    /** A cause below this share of what an opponent took is within the model's noise. */
    private static final double LEAST_SHARE = 0.02;

    /** Hundreds of battles could not show the gain from mending less, in points of APS. */
    private static final double LEAST_APS = 0.05;

    private static final Comparator<Cause> COSTLIEST_FIRST = Comparator.comparingDouble(cause -> -cause.aps());

    private Explainer() {}

    private record RecordedFile(Path file, String robot, RecordedOpponent opponent) {}

    /** Explains recordings of one robot. Copies count once, and opponents equally. */
    public static Explanation explain(List<Path> recordings, Catalog catalog, Tasks tasks) {
        return explain(recordings, file -> 1, catalog, tasks);
    }

    /** @param weights of a recording's opponent in the league */
    public static Explanation explain(
            List<Path> recordings, ToDoubleFunction<Path> weights, Catalog catalog, Tasks tasks) {
        List<RecordedFile> files = Recording.readDistinct(
                recordings,
                tasks,
                (file, recording) -> new RecordedFile(file, recording.robot(), RecordedOpponent.of(recording)));
        List<RecordedOpponent> opponents =
                files.stream().map(RecordedFile::opponent).distinct().toList();
        SimpleGuns simpleGuns = SimpleGuns.of(catalog);
        List<BattleFacts> facts = tasks.map(
                files,
                each -> new BattleFacts(
                        each.file.toString(), each.opponent.labelAmong(opponents), details(each.file), simpleGuns));
        for (BattleFacts battle : facts) {
            if (!battle.robotKey.equals(facts.get(0).robotKey)) {
                throw new UserError(facts.get(0).recording + " and " + battle.recording
                        + " are battles of different robots, or of two builds of one; give the recordings of one");
            }
        }
        List<List<BattleFacts>> byOpponent = List.copyOf(facts.stream()
                .collect(Collectors.groupingBy(battle -> battle.opponent, LinkedHashMap::new, Collectors.toList()))
                .values());
        double[] shares = byOpponent.stream()
                .mapToDouble(battles -> weights.applyAsDouble(Path.of(battles.get(0).recording)))
                .toArray();
        return join(
                files.get(0).robot,
                byOpponent,
                tasks.map(byOpponent, Explainer::account),
                MathArrays.normalizeArray(shares, 1));
    }

    private static BattleDetails details(Path file) {
        return Recording.details(file)
                .orElseThrow(() -> new UserError(file
                        + " is a recording of format 1, which does not hold the engine's scores; record it again"));
    }

    /** @param weights one for each account; they add up to 1 */
    private static Explanation join(
            String robot, List<List<BattleFacts>> byOpponent, List<Account> accounts, double[] weights) {
        ToDoubleFunction<ToDoubleFunction<Account>> mean = figure -> MathArrays.linearCombination(
                weights, accounts.stream().mapToDouble(figure).toArray());
        List<Estimate> scores = byOpponent.stream().map(Explainer::score).toList();
        Account overall = new Account(
                "overall",
                accounts.stream().mapToInt(Account::battles).sum(),
                Estimate.sum(scores, index -> weights[index]).interval(Bounds.PERCENT),
                mean.applyAsDouble(Account::conceded),
                meanCauses(accounts, weights),
                costliest(IntStream.range(0, accounts.size())
                        .boxed()
                        .flatMap(index -> Stream.ofNullable(accounts.get(index).worstRound())
                                .map(round -> round.times(weights[index])))),
                PointsAccount.mean(accounts.stream().map(Account::breakdowns).toList(), index -> weights[index]),
                null,
                IntStream.range(0, EnemyAimClassifier.BINS)
                        .mapToObj(bin -> mean.applyAsDouble(
                                account -> account.movementProfile().get(bin)))
                        .toList(),
                GunRatings.mean(accounts.stream().map(Account::ourSide).toList()),
                List.of(),
                totals(accounts.stream().flatMap(account -> account.counters().stream())));
        return new Explanation(
                robot,
                overall,
                accounts.stream()
                        .sorted(Comparator.comparingDouble(account -> -account.conceded()))
                        .toList());
    }

    static Account account(List<BattleFacts> facts) {
        WhatIf battles = new WhatIf(facts);
        EnemyAim aim = EnemyAimClassifier.classify(battles.theirShots);
        GunRatings ratings = new GunRatings(battles);
        return new Account(
                facts.get(0).opponent,
                facts.size(),
                score(facts).interval(Bounds.PERCENT),
                battles.conceded,
                Stream.concat(
                                MovementCauses.find(battles, aim.style()).stream(),
                                GunCauses.find(battles, ratings).stream())
                        .filter(cause -> cause.aps() > Math.max(LEAST_APS, LEAST_SHARE * battles.conceded))
                        .sorted(COSTLIEST_FIRST)
                        .toList(),
                costliest(facts.stream().flatMap(Explainer::rounds).map(round -> round.times(1.0 / facts.size()))),
                PointsAccount.mean(facts.stream().map(PointsAccount::of).toList(), index -> 1.0 / facts.size()),
                aim,
                EnemyAimClassifier.movementProfile(battles.theirShots),
                ratings.summary(),
                battles.all(Explainer::handovers),
                totals(battles.all(battle -> battle.trace.counters()).stream()));
    }

    private static Stream<WorstRound> rounds(BattleFacts battle) {
        return battle.theirPoints.stream()
                .collect(Collectors.groupingBy(BattleFacts.OfSide::round, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(round -> new WorstRound(
                        battle.moment(round.get(0).round(), round.get(0).value().turn()),
                        WhatIf.sum(round, points -> points.value().amount()),
                        WhatIf.sum(round, points -> points.value().amount() * battle.apsPerPoint(points.side()))));
    }

    private static @Nullable WorstRound costliest(Stream<WorstRound> rounds) {
        return rounds.max(Comparator.comparingDouble(WorstRound::aps)).orElse(null);
    }

    private static Estimate score(List<BattleFacts> battles) {
        return Estimate.of(
                battles.stream().mapToDouble(battle -> 100 - battle.conceded()).toArray());
    }

    /** Each has the evidence of the opponent against which it cost the league most. */
    private static List<Cause> meanCauses(List<Account> accounts, double[] weights) {
        return IntStream.range(0, accounts.size())
                .boxed()
                .flatMap(index ->
                        accounts.get(index).causes().stream().map(cause -> cause.worth(weights[index] * cause.aps())))
                .collect(Collectors.groupingBy(Cause::name, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(alike -> Collections.min(alike, COSTLIEST_FIRST).worth(WhatIf.sum(alike, Cause::aps)))
                .filter(cause -> cause.aps() > LEAST_APS)
                .sorted(COSTLIEST_FIRST)
                .toList();
    }

    private static List<Handover> handovers(BattleFacts battle) {
        List<Handover> changes = new ArrayList<>();
        List<Trace.Handover> all = battle.trace.handovers();
        for (int index = 1; index < all.size(); index++) {
            Trace.Handover next = all.get(index);
            String from = all.get(index - 1).part();
            if (!from.equals(next.part())) {
                changes.add(new Handover(battle.moment(next.round(), next.turn()), from, next.part(), next.reason()));
            }
        }
        return changes;
    }

    private static List<Trace.Counter> totals(Stream<Trace.Counter> counters) {
        Map<List<String>, Trace.Counter> totals = new LinkedHashMap<>();
        counters.forEach(counter -> totals.merge(
                List.of(counter.part(), counter.name()),
                counter,
                (one, other) -> new Trace.Counter(one.part(), one.name(), one.total() + other.total())));
        return List.copyOf(totals.values());
    }
}
