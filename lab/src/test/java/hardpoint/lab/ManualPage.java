package hardpoint.lab;

import com.google.common.base.Splitter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows a page of the manual as a reader would: it saves the listings that name a file, and types the commands. */
final class ManualPage {
    private static final Pattern LISTING = Pattern.compile("(?s)```(\\w+)\n(.*?)```");
    private static final Pattern FILE_NAME = Pattern.compile("(?://|#) (\\S+\\.\\w+)\n");
    private static final Pattern NEEDS_NO_SHELL = Pattern.compile("hardpoint [\\w ./=@-]+");

    private ManualPage() {}

    /**
     * Returns what each command printed.
     *
     * @param shortcuts by command, options of the form --name=value that are added to the page's or replace them
     */
    static List<String> follow(String page, Path folder, Map<String, String> shortcuts) throws Exception {
        Cli cli = new Cli(folder);
        List<String> printed = new ArrayList<>();
        Matcher listing =
                LISTING.matcher(Files.readString(Cli.HOME.resolve("docs").resolve(page)));
        while (listing.find()) {
            Matcher file = FILE_NAME.matcher(listing.group(2));
            if (listing.group(1).equals("sh")) {
                for (String line : listing.group(2).lines().toList()) {
                    if (line.startsWith("cd ")) {
                        cli = new Cli(cli.folder().resolve(line.substring("cd ".length())));
                    } else {
                        printed.add(run(cli, line, shortcuts).succeeded().out());
                    }
                }
            } else if (file.lookingAt()) {
                cli.write(file.group(1), listing.group(2));
            }
        }
        return printed;
    }

    private static Cli.Result run(Cli cli, String line, Map<String, String> shortcuts) throws Exception {
        if (!NEEDS_NO_SHELL.matcher(line).matches()) {
            return cli.run(cli.in(List.of("sh", "-e", "-c", line)));
        }
        Splitter words = Splitter.on(' ').omitEmptyStrings();
        String command = line.substring("hardpoint ".length());
        for (String option :
                words.split(shortcuts.getOrDefault(words.splitToList(command).get(0), ""))) {
            command = command.replaceAll(" " + option.replaceFirst("=.*", "") + " \\S+", "") + " " + option;
        }
        return cli.run(words.splitToStream(command).toArray(String[]::new));
    }
}
