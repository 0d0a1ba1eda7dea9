package org.chancery.icao.trust;

import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.mrz.States;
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
    private final Holdings holdings;
    private final KnownDeviations deviations;

    public PassiveAuthentication(Anchors anchors, Collection<Crl> crls) {
        this(anchors, crls, List.of());
    }

    /** The DS certificates are for documents that do not embed theirs. They get no trust by being here. */
    public PassiveAuthentication(Anchors anchors, Collection<Crl> crls, Collection<Certificate> documentSigners) {
        this(anchors, Holdings.of(crls, documentSigners, List.of()));
    }

    public PassiveAuthentication(Anchors anchors, Holdings holdings) {
        this.anchors = anchors;
        this.holdings = holdings;
        revocations = new Revocations(anchors, holdings);
        deviations = new KnownDeviations(anchors, revocations, holdings);
    }

    public Authentication check(DocumentFiles files, Instant at, Policy policy) {
        return new Run(files, at, policy).check(files::hashes);
    }

    /** By the data groups' hashes alone. The document type and issuing state are then not checked, with a warning. */
    public Authentication check(byte[] sod, Map<Integer, byte[]> hashes, Instant at, Policy policy) {
        return check(DocumentFiles.empty().with(ElementaryFile.SOD, sod), hashes, at, policy);
    }

    /** Each data group whole or by its hash. Where both are given the hash counts, and that file is not read. */
    public Authentication check(DocumentFiles files, Map<Integer, byte[]> hashes, Instant at, Policy policy) {
        DocumentFiles read = files.present().stream()
                .filter(file -> file.dataGroupNumber().stream().noneMatch(hashes::containsKey))
                .collect(Collectors.collectingAndThen(
                        toMap(ElementaryFile::fileName, files::get), DocumentFiles::named));
        return new Run(read, at, policy).check(digest -> {
            var all = new HashMap<>(hashes);
            all.putAll(read.hashes(digest));
            return all;
        });
    }

    /** The examination of one document. */
    private final class Run {
        private final DocumentFiles files;
        private final Instant at;
        private final Policy policy;
        private final List<Step> steps = new ArrayList<>();
        private Optional<Mrz> mrz = Optional.empty();
        private final PolicyCheck policyCheck = new PolicyCheck();
        private List<Signer> signers = List.of();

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
                signers = parts.signers();
                checkSigners();
            });
            return new Authentication(steps, signers);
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
        private void checkSigners() {
            if (signers.isEmpty()) {
                steps.add(Check.SIGNATURE.failed("EF.SOD has no signature"));
            }
            for (Signer signer : signers) {
                signer.certificate()
                        .or(() -> supplied(signer))
                        .ifPresentOrElse(
                                certificate -> checkSigner(signer, certificate), () -> steps.add(absent(signer)));
            }
            mrz.flatMap(zone -> States.country(zone.issuingState())).ifPresent(policyCheck::claim);
            policyCheck.step(policy, at).ifPresent(steps::add);
        }

        /** Anybody can make a certificate with a given identifier, and it must not hide the real one. */
        private Optional<Certificate> supplied(Signer signer) {
            List<Certificate> candidates = holdings.documentSigners(signer.id());
            return candidates.stream()
                    .filter(candidate -> candidates.size() == 1
                            || (signer.verify(candidate.key()).isValid()
                                    && Issuance.of(candidate, anchors)
                                            .step()
                                            .outcome()
                                            .acceptable()))
                    .findFirst()
                    .or(() -> candidates.stream().findFirst());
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
            });
            steps.addAll(deviations.check(certificate, () -> ClaimedFacts.of(files)));
            policyCheck.signedBy(certificate, issuance.anchor());
        }
    }
}
