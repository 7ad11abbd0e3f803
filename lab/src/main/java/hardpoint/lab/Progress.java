package hardpoint.lab;

import java.util.Optional;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A bar with the time left, on standard error, and only where that is a terminal. */
public final class Progress implements AutoCloseable {
    private final Optional<ProgressBar> bar;

    @SuppressWarnings("SystemConsoleNull") // Only the Windows launcher leaves the property out.
    public Progress(String task, int steps) {
        boolean terminal = Boolean.parseBoolean(
                System.getProperty("hardpoint.terminal", String.valueOf(System.console() != null)));
        ProgressBarBuilder builder = new ProgressBarBuilder().setTaskName(task).setInitialMax(steps);
        builder.setStyle(ProgressBarStyle.ASCII).clearDisplayOnFinish();
        bar = terminal && steps > 0 ? Optional.of(builder.build()) : Optional.empty();
    }

    public void step() {
        bar.ifPresent(ProgressBar::step);
    }

    public void stepTo(long step) {
        bar.ifPresent(shown -> shown.stepTo(Math.min(step, shown.getMax())));
    }

    @Override
    public void close() {
        bar.ifPresent(ProgressBar::close);
    }
}
