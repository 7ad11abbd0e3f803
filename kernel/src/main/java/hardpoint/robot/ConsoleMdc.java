package hardpoint.robot;

import java.io.Closeable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Replaces SLF4J's {@code MDC}, which uses reflection. The robot's console shows no context, so this keeps none, as
 * SLF4J does for any logger without MDC support.
 */
public final class ConsoleMdc {
    /** Replaces {@code MDC.MDCCloseable}. */
    public static final class Entry implements Closeable {
        @Override
        public void close() {}
    }

    private ConsoleMdc() {}

    public static void put(String key, @Nullable String value) {}

    public static Entry putCloseable(String key, @Nullable String value) {
        return new Entry();
    }

    public static @Nullable String get(String key) {
        return null;
    }

    public static void remove(String key) {}

    public static void clear() {}

    public static @Nullable Map<String, String> getCopyOfContextMap() {
        return null;
    }

    public static void setContextMap(@Nullable Map<String, String> context) {}

    public static void pushByKey(String key, String value) {}

    public static @Nullable String popByKey(String key) {
        return null;
    }
}
