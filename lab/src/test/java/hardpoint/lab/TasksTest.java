package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TasksTest {
    @Test
    @Timeout(120)
    void aJobIsAskedForWhenTheWidthGrowsAndNotBefore() {
        AtomicInteger width = new AtomicInteger(1);
        Queue<String> jobs = new ArrayDeque<>(List.of("first", "second"));
        List<Integer> widthsWhenAsked = new ArrayList<>();
        CountDownLatch bothRunning = new CountDownLatch(2);
        List<String> done = new ArrayList<>();

        try (Tasks tasks = new Tasks(2)) {
            tasks.stream(
                    () -> {
                        widthsWhenAsked.add(width.get());
                        return Optional.ofNullable(jobs.poll());
                    },
                    width::get,
                    Tasks.NO_LIMIT,
                    job -> {
                        width.set(2);
                        bothRunning.countDown();
                        bothRunning.await();
                        return job;
                    },
                    (job, result) -> done.add(result));
        }

        assertThat(done).containsExactlyInAnyOrder("first", "second");
        assertThat(widthsWhenAsked).startsWith(1, 2);
    }
}
