package org.chancery.service.console.pkd;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Option;
import org.chancery.service.console.Reply;
import org.chancery.service.console.keys.Decoded;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.Catalogue;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/pkd/certificates")
@Plays(ServiceRole.PKD)
class HeldCertificatePages {
    private final Catalogue catalogue;
    private final Store store;

    HeldCertificatePages(Catalogue catalogue, Store store) {
        this.catalogue = catalogue;
        this.store = store;
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping
    Reply search(Form form, Paging paging) {
        List<Option> countries = catalogue.countries().stream()
                .map(code -> new Option(Wording.segment(code), Wording.country(code)))
                .sorted(Comparator.comparing(Option::label, Collator.getInstance(Locale.ENGLISH)))
                .toList();
        return form.attempt(
                () -> new CertificateSearch(catalogue.certificates(search(form), paging), countries),
                () -> new CertificateSearch(new Page<>(List.of(), null), countries));
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/{fingerprint}")
    HeldDetail show(@PathVariable String fingerprint) {
        HeldCertificate held = held(fingerprint);
        return new HeldDetail(held, Decoded.of(held.certificate()));
    }

    @Needs({OFFICER, OPERATOR, AUDITOR})
    @GetMapping("/{fingerprint}/file")
    Download download(@PathVariable String fingerprint, Form form) {
        return Decoded.download(held(fingerprint).certificate(), form.flag("pem"));
    }

    private HeldCertificate held(String fingerprint) {
        return store.certificate(fingerprint)
                .orElseThrow(() -> Problem.notFound("certificate with the fingerprint", fingerprint));
    }

    private static Catalogue.Search search(Form form) {
        String country = form.text("country").equals(Wording.NO_COUNTRY) ? "" : form.optional("country");
        return form.checked(
                new Catalogue.Search(form.text("text"), country, form.optional("kind", CertificateKind.class)));
    }
}
