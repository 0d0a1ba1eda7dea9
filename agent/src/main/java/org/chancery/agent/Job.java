package org.chancery.agent;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.chancery.agent.chip.AccessKeys;
import org.chancery.agent.chip.ChipException;
import org.chancery.client.Encoding.Lease;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;

/** A leased document that is fit for a chip, and the test that its read-back must pass. */
record Job(Lease lease, DocumentFiles files, AccessKeys keys, Trust.Authenticator authenticator) {

    /** What would spoil every chip is found here, before it costs a booklet: a {@link ChipException} says what. */
    static Job of(Lease lease, Trust.Authenticator authenticator) {
        Job job;
        try {
            DocumentFiles files = DocumentFiles.named(lease.files());
            job = new Job(lease, files, keys(lease, files), authenticator);
        } catch (IllegalArgumentException e) {
            throw new ChipException(ChipException.Kind.UNSUITABLE, String.valueOf(e.getMessage()));
        }
        job.authenticate(job.files());
        job.requireAllListed();
        return job;
    }

    /** Throws a {@link ChipException} unless the chip holds exactly this document, and that is authentic. */
    void check(DocumentFiles readBack) {
        for (ElementaryFile file : ElementaryFile.values()) {
            compare(file, files.find(file), readBack.find(file));
        }
        authenticate(readBack);
    }

    @Override
    public String toString() {
        return "Job[" + lease.documentNumber() + "]";
    }

    private static AccessKeys keys(Lease lease, DocumentFiles files) {
        for (ElementaryFile file : List.of(ElementaryFile.COM, ElementaryFile.SOD, ElementaryFile.DG1)) {
            if (!files.present().contains(file)) {
                throw new IllegalArgumentException("the document has no " + file);
            }
        }
        Mrz mrz = Lds.mrz(files.get(ElementaryFile.DG1));
        return new AccessKeys(
                mrz,
                Optional.ofNullable(lease.can()),
                ChipAccess.named(lease.access()).hasBac());
    }

    private static void compare(ElementaryFile file, Optional<byte[]> written, Optional<byte[]> read) {
        if (written.isPresent() != read.isPresent()) {
            throw damaged(
                    written.isPresent()
                            ? file + " is missing from the read-back"
                            : file + " was read and never written");
        }
        int offset = written.isEmpty() ? -1 : Arrays.mismatch(written.get(), read.orElseThrow());
        if (offset >= 0) {
            throw damaged(file + " differs from what was written, at offset " + offset);
        }
    }

    /** Passive authentication lets a reader have other data groups than EF.SOD lists. An issuer must not. */
    private void requireAllListed() {
        var listed =
                new TreeSet<>(SecurityObject.read(files.get(ElementaryFile.SOD)).dataGroups());
        Set<Integer> present = files.dataGroups().keySet();
        if (!listed.equals(present)) {
            throw damaged("EF.SOD lists the data groups %s, and the document has %s".formatted(listed, present));
        }
    }

    private void authenticate(DocumentFiles document) {
        List<String> reasons = authenticator.reasonsAgainst(document);
        if (!reasons.isEmpty()) {
            throw damaged("passive authentication failed: " + String.join("; ", reasons));
        }
    }

    private static ChipException damaged(String reason) {
        return new ChipException(ChipException.Kind.DAMAGED, reason);
    }
}
