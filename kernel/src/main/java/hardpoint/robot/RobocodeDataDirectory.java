package hardpoint.robot;

import hardpoint.memory.DataDirectory;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import robocode.AdvancedRobot;
import robocode.RobocodeFileOutputStream;

/** The folder that the engine gives a robot. */
record RobocodeDataDirectory(AdvancedRobot robot) implements DataDirectory {
    @Override
    public List<String> names() {
        String[] names = robot.getDataDirectory().list();
        return names == null ? List.of() : List.of(names);
    }

    @Override
    public byte[] read(String name) throws IOException {
        try (InputStream in = new FileInputStream(robot.getDataFile(name))) {
            return in.readAllBytes();
        }
    }

    @Override
    public void write(String name, byte[] bytes) throws IOException {
        try (OutputStream out = new RobocodeFileOutputStream(robot.getDataFile(name))) {
            out.write(bytes);
        }
    }

    @Override
    public void delete(String name) throws IOException {
        // The engine refunds the quota of a file that is overwritten, but not of one that is deleted.
        write(name, new byte[0]);
        robot.getDataFile(name).delete();
    }

    @Override
    public long freeBytes() {
        return robot.getDataQuotaAvailable();
    }
}
