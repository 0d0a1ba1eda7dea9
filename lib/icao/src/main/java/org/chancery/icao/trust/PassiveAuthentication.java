package org.chancery.icao.trust;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Digest;

/**
 * Judges documents against fixed anchors and CRLs. Make it once and share it between threads. Damaged files never make
 * it throw: they give an invalid result with the reason.
 */
public final class PassiveAuthentication {
    private final Anchors anchors;
    private final Revocations revocations;
    private final Map<SignerId, Certificate> supplied = new HashMap<>();

    public PassiveAuthentication(Anchors anchors, Collection<Crl> crls) {
        this(anchors, crls, List.of());
    }

    /** The DS certificates are for documents that do not embed theirs. They get no trust by being here. */
    public PassiveAuthentication(Anchors anchors, Collection<Crl> crls, Collection<Certificate> documentSigners) {
        this.anchors = anchors;
        this.revocations = new Revocations(anchors, crls);
        for (Certificate signer : documentSigners) {
            supplied.put(new SignerId.IssuerAndSerial(signer.issuer(), signer.serial()), signer);
            supplied.put(new SignerId.SubjectKey(signer.keyIdentifier()), signer);
        }
    }

    public Authentication check(DocumentFiles files, Instant at, Policy policy) {
        return new Run(files, at, policy).check(files::hashes);
    }

    /** By the data groups' hashes alone. The document type and issuing state are then not checked, with a warning. */
    public Authentication check(byte[] sod, Map<Integer, byte[]> hashes, Instant at, Policy policy) {
        return check(DocumentFiles.empty().with(ElementaryFile.SOD, sod), hashes, at, policy);
    }

    /** The same, for a document that may have EF.SOD2 beside EF.SOD. */
    public Authentication check(DocumentFiles securityObjects, Map<Integer, byte[]> hashes, Instant at, Policy policy) {
        DocumentFiles files = DocumentFiles.empty();
        // A DG1 that came along is not the one that the hashes vouch for.
        for (ElementaryFile file : List.of(ElementaryFile.SOD, ElementaryFile.SOD2)) {
            if (securityObjects.present().contains(file)) {
                files = files.with(file, securityObjects.get(file));
            }
        }
        return new Run(files, at, policy).check(_ -> hashes);
    }

    /** The examination of one document. */
    private final class Run {
        private final DocumentFiles files;
        private final Instant at;
        private final Policy policy;
        private final List<Step> steps = new ArrayList<>();
        private Optional<Mrz> mrz = Optional.empty();
        private boolean postQuantum;

        Run(DocumentFiles files, Instant at, Policy policy) {
            this.files = files;
            this.at = at;
            this.policy = policy;
        }

        Authentication check(Function<Digest, Map<Integer, byte[]>> hashes) {
            securityObject().ifPresent(sod -> {
                checkDataGroups(sod, hashes);
                var parts = HybridParts.of(sod, files.find(ElementaryFile.SOD2));
                parts.step().ifPresent(steps::add);
                checkSigners(parts.signers());
            });
            return new Authentication(steps);
        }

        private Optional<SecurityObject> securityObject() {
            try {
                Optional<SecurityObject> sod = files.find(ElementaryFile.SOD).map(SecurityObject::read);
                steps.add(sod.map(read -> Check.SECURITY_OBJECT.passed("EF.SOD lists data groups " + read.dataGroups()))
                        .orElseGet(() -> Check.SECURITY_OBJECT.failed("EF.SOD is missing")));
                return sod;
            } catch (MalformedException e) {
                steps.add(Check.SECURITY_OBJECT.failed("EF.SOD is damaged. " + e.getMessage()));
                return Optional.empty();
            }
        }

        private void checkDataGroups(SecurityObject sod, Function<Digest, Map<Integer, byte[]>> hashes) {
            Optional<Digest> digest = Digest.of(sod.hashAlgorithm());
            if (digest.isEmpty()) {
                String detail =
                        "the data groups' hash algorithm " + sod.hashAlgorithm().getAlgorithm() + " is not supported";
                steps.add(new Step(Check.HASHES, Outcome.ALGORITHM_UNSUPPORTED, detail));
                return;
            }
            if (digest.get() == Digest.SHA_1) {
                steps.add(Check.HASHES.warning("the data groups are hashed with SHA-1"));
            }
            var dataGroups = new DataGroupChecks(sod, hashes.apply(digest.get()));
            steps.addAll(dataGroups.hashes());
            files.find(ElementaryFile.CARD_ACCESS)
                    .ifPresent(file -> steps.add(dataGroups.cardAccess(file, files.find(ElementaryFile.DG14))));
            if (dataGroups.matches(1)) {
                readMrz();
            }
        }

        private void readMrz() {
            try {
                mrz = files.find(ElementaryFile.DG1).map(Lds::mrz);
                if (mrz.isEmpty()) {
                    steps.add(Check.ISSUING_STATE.warning(
                            "the issuing state and document type cannot be checked by DG1's hash alone"));
                }
            } catch (IllegalArgumentException e) {
                steps.add(Check.ISSUING_STATE.failed("the issuing state cannot be read from DG1: " + e.getMessage()));
            }
        }

        /** Every signer must be good, and one of them must meet the policy. */
        private void checkSigners(List<Signer> signers) {
            if (signers.isEmpty()) {
                steps.add(Check.SIGNATURE.failed("EF.SOD has no signature"));
            }
            for (Signer signer : signers) {
                signer.certificate()
                        .or(() -> Optional.ofNullable(supplied.get(signer.id())))
                        .ifPresentOrElse(
                                certificate -> checkSigner(signer, certificate), () -> steps.add(absent(signer)));
            }
            if (policy == Policy.POST_QUANTUM) {
                steps.add(
                        postQuantum
                                ? Check.POLICY.passed("the DS's signature and the CSCA's are post-quantum")
                                : Check.POLICY.failed(
                                        "post-quantum signatures are required of both the DS and a trusted CSCA"));
            }
        }

        private static Step absent(Signer signer) {
            String detail =
                    "issuer unknown: the DS certificate (" + signer.id() + ") is neither in EF.SOD nor supplied";
            return new Step(Check.DOCUMENT_SIGNER, Outcome.ISSUER_UNKNOWN, detail);
        }

        private void checkSigner(Signer signer, Certificate certificate) {
            steps.add(Check.DOCUMENT_SIGNER.passed(
                    certificate + ", " + certificate.key().description()));
            String which = certificate.key().postQuantum() ? "the post-quantum signature" : "the signature";
            steps.add(Step.of(Check.SIGNATURE, which + " of EF.SOD", signer.verify(certificate.key())));
            var issuance = Issuance.of(certificate, anchors);
            steps.add(issuance.step());
            var checks = new SignerChecks(certificate);
            steps.add(checks.validity(at, issuance.anchor()));
            steps.add(checks.keyUsage(signer.signingTime()));
            steps.add(checks.extensions());
            mrz.ifPresent(zone -> steps.add(checks.documentType(zone)));
            issuance.anchor().ifPresent(anchor -> {
                mrz.ifPresent(zone -> steps.add(checks.issuingState(zone, anchor)));
                steps.add(revocations.check(certificate, anchor, at));
                postQuantum |= certificate.key().postQuantum() && anchor.key().postQuantum();
            });
        }
    }
}
