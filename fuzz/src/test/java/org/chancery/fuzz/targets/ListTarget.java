package org.chancery.fuzz.targets;

import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.util.List;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.deviation.DocumentFacts;
import org.chancery.icao.ldif.internal.PkdObject;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.x509.Certificate;

/** Master lists and deviation lists. */
public final class ListTarget implements Target {
    private final Workshop workshop;
    private final Utopia utopia;
    private final Certificate ds;

    public ListTarget(Workshop workshop) throws IOException {
        this.workshop = workshop;
        utopia = new Utopia(workshop);
        ds = Certificate.read(utopia.file("classical-ds.cer"));
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        return workshop.withPublic("**.ml", utopia.files(".ml", ".dl"));
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        var master = unlessRefused(MalformedException.class, () -> MasterList.read(input));
        var deviation = unlessRefused(MalformedException.class, () -> DeviationList.read(input));
        master.ifPresent(list -> {
            list.certificates().forEach(Certificates::use);
            Checks.shown(list.damaged(), PkdObject.of(list.signedData()).isPresent());
        });
        deviation.ifPresent(list -> Checks.shown(list.deviations(), list.applyingTo(ds, DocumentFacts.of(Utopia.MRZ))));
        unlessRefused(MalformedException.class, () -> FileLint.of(input));
        return master.isPresent() || deviation.isPresent();
    }
}
