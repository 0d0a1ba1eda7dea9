package org.chancery.service.console.pkd;

import java.util.Arrays;
import java.util.List;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.api.Page;
import org.chancery.service.console.Option;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Text;
import org.chancery.service.store.HeldCertificate;

/** The store's certificates that match a search, and the countries to choose from. */
public record CertificateSearch(Page<HeldCertificate> certificates, List<Option> countries) implements Screen {
    public List<Option> kinds() {
        return Arrays.stream(CertificateKind.values())
                .map(kind -> new Option(kind, Text.label(kind)))
                .toList();
    }
}
