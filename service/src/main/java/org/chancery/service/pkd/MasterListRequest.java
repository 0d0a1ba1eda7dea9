package org.chancery.service.pkd;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import java.util.Objects;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/** An edition of the master list and its policy, as an officer asks for it. */
public record MasterListRequest(
        @NotNull Edition edition,
        @Nullable Reach reach,

        @Nullable
        List<@NotNull @Pattern(regexp = MasterListRequest.COUNTRY, message = MasterListRequest.NOT_A_COUNTRY) String>
                countries,

        @Nullable
        List<@NotNull @Pattern(regexp = MasterListRequest.COUNTRY, message = MasterListRequest.NOT_A_COUNTRY) String>
                except,

        @Nullable Boolean links,
        @Nullable Boolean expired) {
    private static final String COUNTRY = "[A-Za-z]{2}";
    private static final String NOT_A_COUNTRY = "must be a country's two letters, as in its certificates";

    public Selection selection() {
        if (reach != Reach.TRUSTED && (countries != null || except != null || links != null || expired != null)) {
            throw Problem.invalid("reach", "must be 'trusted' to choose among foreign certificates");
        }
        return new Selection(
                Objects.requireNonNullElse(reach, Reach.OWN),
                Objects.requireNonNullElse(countries, List.of()),
                Objects.requireNonNullElse(except, List.of()),
                Objects.requireNonNullElse(links, true),
                Objects.requireNonNullElse(expired, false));
    }
}
