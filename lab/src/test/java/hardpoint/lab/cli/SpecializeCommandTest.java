package hardpoint.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import hardpoint.assembly.UserError;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecializeCommandTest {
    @ParameterizedTest
    @CsvSource({"90s,90", "10m,600", "1h30m,5400", "10 min,600", "2 Hours,7200", "45 sec,45"})
    void aBudgetIsReadAsPeopleTypeIt(String typed, int seconds) {
        assertThat(SpecializeCommand.parseBudget(typed)).hasSeconds(seconds);
    }

    @Property(seed = "2", tries = 2000)
    void anyOtherBudgetIsPositiveOrRefused(
            @ForAll @Chars({'0', '9', 'h', 'm', 's', '-', '.', ' '}) @StringLength(max = 24) String typed) {
        Throwable thrown = catchThrowable(
                () -> assertThat(SpecializeCommand.parseBudget(typed)).isPositive());

        assertThat(thrown == null || thrown instanceof UserError).as(typed).isTrue();
    }
}
