package hardpoint.lab.why;

import hardpoint.lab.recording.Trace;
import hardpoint.lab.why.Explanation.BattleTurn;
import hardpoint.lab.why.Explanation.GunRates;
import hardpoint.lab.why.Explanation.OurSide;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Our real shots at one opponent, each with what the virtual guns would have done in its place. */
final class GunRatings {
    private static final String FIRED = "fired";

    /** A real shot that the scoreboard rated. */
    record RatedShot(RealShot shot, String firedBy, Map<String, Boolean> hits) {
        /** 1 if only that gun would have hit, and -1 if only the gun that fired did. */
        int leadOf(String gun) {
            boolean fired = hits.getOrDefault(firedBy, shot.hit());
            return Boolean.compare(hits.getOrDefault(gun, fired), fired);
        }
    }

    final List<RatedShot> rated = new ArrayList<>();
    private final WhatIf battles;

    GunRatings(WhatIf battles) {
        this.battles = battles;
        for (BattleFacts battle : battles.battles) {
            Map<BattleTurn, RealShot> real = new HashMap<>();
            battle.ourShots.forEach(shot -> real.put(shot.moment(), shot));
            for (Trace.VirtualShot virtual : battle.trace.shots()) {
                Map<String, Boolean> hits = new LinkedHashMap<>();
                virtual.bullets().forEach(bullet -> hits.put(bullet.gun(), bullet.hit()));
                Optional.ofNullable(real.get(battle.moment(virtual.round(), virtual.fireTime())))
                        .ifPresent(shot -> rated.add(new RatedShot(shot, virtual.firedBy(), hits)));
            }
        }
    }

    private List<String> guns() {
        return rated.stream()
                .flatMap(shot -> shot.hits.keySet().stream())
                .distinct()
                .toList();
    }

    Optional<String> bestGun() {
        return guns().stream().max(Comparator.comparingDouble(this::lead));
    }

    /** A gun's hit rate less that of the guns that fired, from -1 to 1. */
    double lead(String gun) {
        return WhatIf.mean(rated, shot -> shot.leadOf(gun));
    }

    /** The gun that fired most often; empty for a robot with no kernel. */
    String mainGun() {
        return rated.stream()
                .collect(Collectors.groupingBy(RatedShot::firedBy, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    OurSide summary() {
        List<GunRates> guns = new ArrayList<>(List.of(GunRates.none(FIRED)));
        battles.ourShots.forEach(shot -> guns.add(GunRates.of(FIRED, shot, shot.hit())));
        rated.forEach(shot -> shot.hits.forEach((gun, hit) -> guns.add(GunRates.of(gun, shot.shot, hit))));
        return new OurSide(
                battles.ourShots.size(),
                (int) battles.ourShots.stream().filter(RealShot::hit).count(),
                WhatIf.sum(battles.ourShots, shot -> shot.hit() || shot.shotDown() ? 0 : shot.power())
                        / battles.rounds(),
                (int) WhatIf.sum(battles.battles, battle -> battle.skippedTurns),
                byGun(guns.stream()),
                100 * bestGun().map(this::lead).orElse(0.0));
    }

    /** Counts are added, and the rest is averaged. */
    static OurSide mean(List<OurSide> sides) {
        return new OurSide(
                sides.stream().mapToInt(OurSide::shots).sum(),
                sides.stream().mapToInt(OurSide::hits).sum(),
                WhatIf.mean(sides, OurSide::energyOnMisses),
                sides.stream().mapToInt(OurSide::skippedTurns).sum(),
                byGun(sides.stream().flatMap(side -> side.guns().stream())),
                WhatIf.mean(sides, OurSide::bestGunGain));
    }

    private static List<GunRates> byGun(Stream<GunRates> rates) {
        return List.copyOf(
                rates.collect(Collectors.toMap(GunRates::gun, gun -> gun, GunRates::plus, LinkedHashMap::new))
                        .values());
    }
}
