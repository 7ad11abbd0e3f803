package hardpoint.assembly.loadout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TomlTextTest {
    @Property(seed = "1", tries = 500)
    void anyTextComesBackAsItWasWritten(@ForAll String key, @ForAll String text, @ForAll double number) {
        TomlNode table = TomlText.parse(
                        TomlText.document(Map.of("table", Map.of("k" + key, List.of(text), "number", number))), "test")
                .child("table");
        assertThat(table.required("k" + key).list("").get(0).text("")).isEqualTo(text);
        assertThat(table.required("number").as(Number.class, "", "").doubleValue())
                .isEqualTo(number);
    }

    @Test
    void tablesMergeKeyByKeyAndListsReplace() {
        TomlNode lower = TomlText.parse("guns = [1, 2]\n[settings.a]\nx = 1\ny = 2", "lower");
        TomlNode upper = TomlText.parse("guns = [3]\nsettings.a.y = 5", "upper");
        TomlNode merged = lower.overlaidWith(upper);
        assertThat(TomlText.document(merged)).isEqualTo("guns = [3]\n\n[settings.a]\nx = 1\ny = 5\n");
        assertThat(merged.child("settings").child("a").required("x").where()).isEqualTo("lower:3");
        assertThat(merged.child("settings").child("a").required("y").where()).isEqualTo("upper:2");
    }
}
