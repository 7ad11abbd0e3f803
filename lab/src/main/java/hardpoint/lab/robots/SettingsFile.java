package hardpoint.lab.robots;

import com.google.common.base.Splitter;
import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One of Robocode's {@code .properties}, {@code .team} and {@code .battle} files, which may have been edited by hand. */
public final class SettingsFile {
    private static final Logger LOG = LoggerFactory.getLogger(SettingsFile.class);

    private final String name;
    private final Properties properties = new Properties();

    public SettingsFile(String text, String name) {
        this.name = name;
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException problem) {
            throw new UserError("cannot read " + name + ": " + problem.getMessage(), problem);
        }
    }

    public String value(String key, String standard) {
        return RobotNames.spaced(properties.getProperty(key, standard));
    }

    public List<String> list(String key) {
        return Splitter.on(',').trimResults().omitEmptyStrings().splitToList(value(key, ""));
    }

    /** Robocode passes over a misspelt key, and over the rest of a list that goes on in the next line. */
    public void warnOfSlips(List<String> keys, String listKey) {
        if (value(listKey, "").endsWith(",")) {
            LOG.warn("{}: {} ends in a comma. Only its first line counts, so write it on one", name, listKey);
        }
        for (String key : properties.stringPropertyNames()) {
            if (!keys.contains(key)) {
                String hint = NameSuggestions.hint(key, keys);
                LOG.warn("{}: \"{}\" is no setting, and is ignored{}", name, key, hint.endsWith("?") ? hint : "");
            }
        }
    }

    public UserError error(String key, String cause) {
        return new UserError(name + ": " + key + " " + cause);
    }
}
