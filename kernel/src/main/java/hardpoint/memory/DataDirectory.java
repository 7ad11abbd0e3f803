package hardpoint.memory;

import java.io.IOException;
import java.util.List;

/** A robot's data folder, as far as the engine lets it be used. It has a quota, and cannot rename. */
public interface DataDirectory {
    List<String> names();

    byte[] read(String name) throws IOException;

    void write(String name, byte[] bytes) throws IOException;

    /** Gives the file's room back at once. */
    void delete(String name) throws IOException;

    long freeBytes();
}
