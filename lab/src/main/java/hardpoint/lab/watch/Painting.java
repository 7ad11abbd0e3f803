package hardpoint.lab.watch;

import hardpoint.api.Canvas;
import hardpoint.lab.page.Block;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the parts paint in one battle: a layer for each part, packed round by round. */
public final class Painting {
    /** For all the battles of a page. It is enough for a wave surfer in the longest battles of 35 rounds. */
    private static final long MAX_BYTES = 60_000_000;

    /** One part's painting of one round, which counts from 0. */
    record Layer(String part, int round, byte[] gzipped) {}

    private final int openingRound;
    private final long maxBytes;
    private final List<Layer> layers = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<String, LayerCanvas> canvases = new LinkedHashMap<>();
    private long bytes;
    private int round;
    private int turn;

    /**
     * @param openingRound is painted even when the page is full; it counts from 0
     * @param battles how many share the page
     */
    public Painting(int openingRound, int battles) {
        maxBytes = MAX_BYTES / battles;
        this.openingRound = openingRound;
    }

    /** Call it before each turn's painting, in order of time. */
    public void startTurn(int nextRound, int nextTurn) {
        canvases.values().forEach(canvas -> canvas.endTurn(turn));
        if (nextRound != round) {
            endRound();
        }
        round = nextRound;
        turn = nextTurn;
    }

    public Canvas canvasOf(String part) {
        return canvases.computeIfAbsent(part, name -> new LayerCanvas());
    }

    private void endRound() {
        boolean fits = bytes < maxBytes || round == openingRound;
        canvases.forEach((part, canvas) -> {
            canvas.endTurn(turn);
            byte[] packed = canvas.packed();
            if (packed.length > 0 && fits) {
                byte[] gzipped = Block.gzip(out -> out.write(packed));
                layers.add(new Layer(part, round, gzipped));
                bytes += gzipped.length;
            } else if (packed.length > 0) {
                notes.add("The painting is too large for one page, so the later rounds have none. To see one of them"
                        + " painted, give its recording to watch and name the round with --at.");
            }
            if (canvas.isFull()) {
                notes.add(part + " paints more than a page can hold, so its layer stops early in some rounds.");
            }
        });
        canvases.clear();
    }

    /** Ends the painting. */
    List<Layer> finish() {
        endRound();
        return layers;
    }

    /** What was left out, as sentences. */
    List<String> notes() {
        return List.copyOf(notes);
    }
}
