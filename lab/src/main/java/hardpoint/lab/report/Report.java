package hardpoint.lab.report;

import hardpoint.lab.page.Page;
import hardpoint.lab.watch.BattleData;
import hardpoint.lab.why.Explanation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What page/report/main.js shows. */
record Report(
        List<RunView> runs,
        List<String> notes,
        List<Explanation> explanations,
        @Nullable GunProfile profile,
        List<Battle> battles) {
    private static final String CHARTS = "META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    /** @param recording as the explanations' moments name it */
    record Battle(String recording, BattleData data) {}

    Page page() {
        return new Page(
                "Hardpoint report",
                "page/report/main.js",
                List.of(CHARTS),
                this,
                BattleData.blocksOf(battles.stream().map(Battle::data).toList()));
    }
}
