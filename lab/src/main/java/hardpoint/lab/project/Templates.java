package hardpoint.lab.project;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringWriter;
import java.util.Map;

/** The texts of a project's files. */
public final class Templates {
    private Templates() {}

    public static String render(String name, Map<String, ?> values) {
        return new DefaultMustacheFactory("scaffold")
                .compile(name + ".mustache")
                .execute(new StringWriter(), values)
                .toString();
    }
}
