package hardpoint.memory;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The memories kept between battles, a file for each enemy. A new memory goes to a new file and the old one is deleted
 * only afterwards, so a failed write leaves what was there.
 */
public final class KeptMemoryStore implements MemorySource {
    private static final Logger LOG = LoggerFactory.getLogger("hardpoint");
    private static final Pattern FILE = Pattern.compile("(\\d{1,15})" + Pattern.quote(OpponentMemory.ENDING));

    /** @param memory null if the file is of no use */
    private record Entry(long number, int size, @Nullable OpponentMemory memory) {
        String name() {
            return number + OpponentMemory.ENDING;
        }

        float worth() {
            return memory == null ? -1 : memory.worth();
        }

        boolean isBrief() {
            return memory != null && memory.brief().equals(memory);
        }

        boolean isAbout(String enemy) {
            return memory != null && memory.enemy().equals(enemy);
        }
    }

    /** Oldest first. */
    private final List<Entry> entries = new ArrayList<>();

    public void load(DataDirectory directory) {
        for (String name : directory.names()) {
            Matcher file = FILE.matcher(name);
            if (file.matches()) {
                entries.add(read(directory, name, Long.parseLong(file.group(1))));
            }
        }
        entries.sort(Comparator.comparingLong(Entry::number));
    }

    private static Entry read(DataDirectory directory, String name, long number) {
        byte[] bytes = new byte[0];
        try {
            bytes = directory.read(name);
            return new Entry(number, bytes.length, OpponentMemory.read(bytes));
        } catch (IOException problem) {
            LOG.warn("ignored {}: {}", name, problem.getMessage());
            return new Entry(number, bytes.length, null);
        }
    }

    @Override
    public Optional<OpponentMemory> about(String enemy) {
        return entries.stream()
                .filter(entry -> entry.isAbout(enemy))
                .reduce((older, newer) -> newer)
                .map(Entry::memory);
    }

    /**
     * Makes room by cutting memories that are worth no more than this one down to their {@link OpponentMemory#brief} parts. If
     * that is not enough, only this one's brief parts are kept, for which any other memory gives way.
     */
    public void keep(OpponentMemory memory, DataDirectory directory) {
        OpponentMemory brief = memory.brief();
        try {
            if (!keep(memory, entry -> !entry.isBrief() && entry.worth() <= memory.worth(), directory)
                    && (brief.partMemories().isEmpty() || !keep(brief, entry -> true, directory))) {
                LOG.info("there is no room for what was learned about {}", memory.enemy());
            }
        } catch (IOException problem) {
            LOG.warn("could not keep what was learned about {}: {}", memory.enemy(), problem.getMessage());
        }
    }

    private boolean keep(OpponentMemory memory, Predicate<Entry> givesWay, DataDirectory directory) throws IOException {
        List<Entry> earlier =
                entries.stream().filter(entry -> entry.isAbout(memory.enemy())).toList();
        List<Entry> evicted = new ArrayList<>();
        List<OpponentMemory> written = new ArrayList<>();
        long room = directory.freeBytes() - memory.toBytes().length;
        for (Entry entry : entries.stream()
                .sorted(Comparator.comparing(Entry::isBrief).thenComparingDouble(Entry::worth))
                .toList()) {
            if (entry.memory == null || (room < 0 && givesWay.test(entry) && !earlier.contains(entry))) {
                evicted.add(entry);
                room += entry.size;
                if (entry.memory != null
                        && !entry.isBrief()
                        && !entry.memory.brief().partMemories().isEmpty()) {
                    written.add(entry.memory.brief());
                    room -= entry.memory.brief().toBytes().length;
                }
            }
        }
        if (room < 0) {
            return false;
        }
        long number = entries.isEmpty() ? 0 : entries.get(entries.size() - 1).number;
        delete(evicted, directory);
        written.add(memory);
        for (OpponentMemory each : written) {
            byte[] bytes = each.toBytes();
            Entry fresh = new Entry(++number, bytes.length, each);
            directory.write(fresh.name(), bytes);
            entries.add(fresh);
        }
        delete(earlier, directory);
        return true;
    }

    private void delete(List<Entry> unwanted, DataDirectory directory) throws IOException {
        for (Entry entry : unwanted) {
            directory.delete(entry.name());
            entries.remove(entry);
        }
    }
}
