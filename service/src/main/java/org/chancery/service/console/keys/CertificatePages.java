package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Reply;
import org.chancery.service.csca.Certificates;
import org.chancery.service.csca.IssuedCertificate;
import org.chancery.service.csca.RevocationCeremony;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/certificates")
@Plays(ServiceRole.CSCA)
class CertificatePages {
    private final Certificates certificates;
    private final RevocationCeremony revocation;
    private final Approvals approvals;
    private final Damage damage;

    CertificatePages(Certificates certificates, RevocationCeremony revocation, Approvals approvals, Damage damage) {
        this.certificates = certificates;
        this.revocation = revocation;
        this.approvals = approvals;
        this.damage = damage;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    CertificateList list(Paging paging) {
        return new CertificateList(certificates.newest(paging));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}")
    CertificateDetail show(@PathVariable UUID id) {
        IssuedCertificate issued = certificates.get(id);
        return new CertificateDetail(issued, Decoded.of(issued.certificate()));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}/file")
    Download download(@PathVariable UUID id, Form form) {
        return Decoded.download(certificates.get(id).certificate(), form.flag("pem"));
    }

    @Needs(OFFICER)
    @GetMapping("/{id}/revocation")
    RevocationForm offerRevocation(@PathVariable UUID id) {
        return new RevocationForm(certificates.get(id), damage.of(revocation.settle(id, "", false)));
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/revocation")
    Reply revoke(Caller.Human officer, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> {
                    var plan = revocation.settle(id, form.note("reason"), form.flag("overrideSpacing"));
                    return Addresses.requested(
                            approvals.request(officer, form.creation(officer), plan, revocation, () -> plan));
                },
                () -> offerRevocation(id));
    }
}
