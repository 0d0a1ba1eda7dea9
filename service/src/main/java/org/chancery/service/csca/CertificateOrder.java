package org.chancery.service.csca;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Profile;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** An officer's wish for a certificate: for a received request, or for a PKCS#10 request in DER or PEM. */
public record CertificateOrder(
        @Nullable UUID request,
        @Size(max = 65_536) byte @Nullable [] csr,
        @Nullable Profile profile,
        @Nullable Line line,
        @Size(min = 1, max = 20) @Nullable List<@NotNull @Pattern(regexp = Wishes.DOCUMENT_TYPE) String> documentTypes,
        @Min(1) @Max(Wishes.MAX_KEY_USAGE_DAYS) @Nullable Integer keyUsageDays,
        @Min(1) @Max(Wishes.MAX_DOCUMENT_YEARS) @Nullable Integer documentYears) {

    /** The requester's wishes, as this order overrules them. */
    Wishes over(Wishes wishes) {
        if (profile != null && profile != wishes.profile()) {
            throw Problem.invalid("profile", "the request is for a " + wishes.profile());
        }
        return new Wishes(
                wishes.profile(),
                line != null ? line : wishes.line(),
                documentTypes != null ? documentTypes : wishes.documentTypes(),
                keyUsageDays != null ? keyUsageDays : wishes.keyUsageDays(),
                documentYears != null ? documentYears : wishes.documentYears(),
                wishes.rotation(),
                wishes.from());
    }
}
