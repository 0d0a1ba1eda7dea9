package org.chancery.service.pkd;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.MasterListSigner;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.springframework.stereotype.Component;

/** Signs a line's master list. */
@Component
public final class MasterListCeremony implements CeremonyKind<MasterListCeremony.Plan> {
    private final Directory directory;
    private final ListSigners signers;
    private final MasterLists lists;
    private final Keys keys;

    private final Clock clock;

    MasterListCeremony(Directory directory, ListSigners signers, MasterLists lists, Keys keys, Clock clock) {
        this.directory = directory;
        this.signers = signers;
        this.lists = lists;
        this.keys = keys;

        this.clock = clock;
    }

    /** The ceremony's content. The members go by their SHA-256 fingerprints. */
    public record Plan(Line line, UUID signer, List<String> members) {}

    public Plan settle(Line line) {
        List<String> members =
                directory.members(line).stream().map(Certificate::fingerprint).toList();
        return new Plan(line, signers.active(line, clock.instant()).id(), members);
    }

    @Override
    public String name() {
        return "master-list";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        if (!plan.equals(settle(plan.line()))) {
            throw Problem.conflict(
                    "The certificates or the list signer changed after this was requested. Request it anew.");
        }
        ListSigner signer = signers.find(plan.signer()).orElseThrow();
        draft(plan, signer, clock.instant()).check();
        return "Sign the %s line's master list of %d CSCA and link certificates, with the %s list signer %s, and publish it."
                .formatted(plan.line(), plan.members().size(), signer.key().algorithm(), signer.id());
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        ListSigner signer = signers.find(plan.signer()).orElseThrow();
        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        Verified<MasterList> list =
                draft(plan, signer, now).check().sign(keys.signingKey(signer.key(), KeyPurpose.LIST_SIGNER));
        approved.commit(() -> {
            UUID id = lists.insert(list, signer, now, approved);
            String fingerprint =
                    HexFormat.of().formatHex(Digest.SHA_256.hash(list.value().encoded()));
            approved.record(
                    "master-list.signed", id, "The " + plan.line() + " line's master list, SHA-256 " + fingerprint);
            return id;
        });
    }

    private Draft<MasterList> draft(Plan plan, ListSigner signer, Instant now) {
        List<Certificate> members = plan.members().stream()
                .map(member -> directory.certificate(member).orElseThrow())
                .toList();
        Certificate certificate = Objects.requireNonNull(signer.certificate());
        Certificate csca = members.stream()
                .filter(member -> member.kind() == CertificateKind.ROOT
                        && certificate.verify(member.key()).isValid())
                .findFirst()
                .orElseThrow(() ->
                        Problem.conflict("The PKD does not have the CSCA certificate that issued its list signer."));
        return new MasterListSigner(certificate, signer.key().algorithm(), csca).masterList(members, now);
    }
}
