package hardpoint.lab;

import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar with the time left, on standard error, and only where that is a terminal. */
public final class Progress implements AutoCloseable {
    private final @Nullable ProgressBar bar;

    @SuppressWarnings("SystemConsoleNull") // Only the Windows launcher leaves the property out.
    public Progress(String task, int steps) {
        boolean terminal = Boolean.parseBoolean(
                System.getProperty("hardpoint.terminal", String.valueOf(System.console() != null)));
        bar = terminal && steps > 0
                ? new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(steps)
                        .setStyle(ProgressBarStyle.ASCII)
                        .clearDisplayOnFinish()
                        .build()
                : null;
    }

    public void step() {
        if (bar != null) {
            bar.step();
        }
    }

    public void stepTo(long step) {
        if (bar != null) {
            bar.stepTo(Math.min(step, bar.getMax()));
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
