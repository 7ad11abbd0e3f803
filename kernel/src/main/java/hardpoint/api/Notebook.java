package hardpoint.api;

import java.util.function.UnaryOperator;

/** The training log of a {@link Fittable}: what it learns and what it is asked, in order. */
public interface Notebook {
    void remember(float[] features, Span outcome);

    /** @param toOutcome turns guess factors on this wave into the units in which outcomes are remembered */
    void ask(Wave wave, float[] features, int neighbours, UnaryOperator<Span> toOutcome);
}
