package org.chancery.fuzz.targets;

import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.inspect.VerificationReport;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;

/** EF.SOD in every mode, and EF.SOD2, under lint and passive authentication. */
public final class SodTarget implements Target {
    private final Workshop workshop;
    private final Utopia utopia;
    private final PassiveAuthentication border;
    private final DocumentFiles groups = Utopia.dataGroups();
    private final List<SecurityObject> genuine;

    public SodTarget(Workshop workshop) throws IOException {
        this.workshop = workshop;
        utopia = new Utopia(workshop);
        border = utopia.border();
        genuine =
                utopia.files(".sod", ".sod2").stream().map(SecurityObject::read).toList();
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        return workshop.withPublic("**SOD*.bin", utopia.files(".sod", ".sod2"));
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        Optional<SecurityObject> sod = unlessRefused(MalformedException.class, () -> SecurityObject.read(input));
        sod.ifPresent(read -> Checks.shown(read.versionInfo(), read.dataGroups(), read.announcesSecondFile()));
        unlessRefused(MalformedException.class, () -> FileLint.of(input));

        DocumentFiles first = groups.with(ElementaryFile.SOD, input);
        if (sod.filter(SecurityObject::announcesSecondFile).isPresent()) {
            first = first.with(ElementaryFile.SOD2, utopia.file("hybrid-2.sod2"));
        }
        DocumentFiles second =
                groups.with(ElementaryFile.SOD, utopia.file("hybrid-2.sod")).with(ElementaryFile.SOD2, input);
        boolean signed = sod.filter(this::hasGenuineContent).isPresent();
        require(!passes(first, Policy.ANY_ALGORITHM) || signed, "only what a DS signed passes as EF.SOD");
        if (sod.isPresent() && sod.get().signedData().signers().stream().anyMatch(SodTarget::isPostQuantum)) {
            require(!passes(second, Policy.POST_QUANTUM) || signed, "only what a DS signed passes as EF.SOD2");
        }
        return sod.isPresent();
    }

    private static boolean isPostQuantum(Signer signer) {
        return signer.certificate().stream()
                .flatMap(certificate -> Algorithms.forKey(certificate.publicKey()).stream())
                .anyMatch(Algorithm::postQuantum);
    }

    private boolean passes(DocumentFiles files, Policy policy) {
        return VerificationReport.of(border.check(files, Utopia.NOW, policy), Utopia.NOW)
                .valid();
    }

    private boolean hasGenuineContent(SecurityObject sod) {
        byte[] content = sod.signedData().content();
        return genuine.stream().anyMatch(own -> Arrays.equals(own.signedData().content(), content));
    }
}
