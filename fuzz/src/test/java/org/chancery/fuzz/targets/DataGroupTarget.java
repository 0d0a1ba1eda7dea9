package org.chancery.fuzz.targets;

import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Images;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.inspect.Holder;
import org.chancery.icao.inspect.Inspection;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.lint.DocumentLint;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Certificate;

/** One file of a passport, known by its tag, wherever such a file is read: intake, lint, inspection and the border. */
public final class DataGroupTarget implements Target {
    private final Workshop workshop;
    private final DocumentFiles passport;
    private final DocumentFiles unsigned = Utopia.dataGroups();
    private final PassiveAuthentication border;
    private final Utopia utopia;

    public DataGroupTarget(Workshop workshop) throws IOException {
        this.workshop = workshop;
        utopia = new Utopia(workshop);
        // Of the two, this signature is the quicker to check.
        passport = unsigned.with(ElementaryFile.SOD, utopia.file("post-quantum.sod"));
        border = utopia.border();
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        var seeds = new ArrayList<>(unsigned.byName().values());
        Images.all().forEach(image -> seeds.add(Lds.dg2(Portrait.of(image), FaceEncoding.ISO_39794_5)));
        byte[] key = Der.of(Certificate.read(utopia.file("classical-ds.cer")).publicKey());
        seeds.add(Der.tagged(ElementaryFile.DG15.tag(), key));
        return workshop.withPublic("**/{DG,EF.COM,EF.Card}*.bin", seeds);
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        ElementaryFile file = ElementaryFile.ofTag(input.length == 0 ? 0 : Byte.toUnsignedInt(input[0]))
                .filter(found -> found != ElementaryFile.SOD && found != ElementaryFile.SOD2)
                .orElse(ElementaryFile.DG1);
        DocumentFiles files = passport.with(file, input);
        Holder holder = Holder.of(files);
        Checks.shown(holder.faces(), DocumentLint.of(files, Utopia.TODAY));
        Checks.shown(Batches.CHECKER.check(unsigned.with(file, input), ""));

        boolean valid = border.check(files, Utopia.NOW, Policy.ANY_ALGORITHM).valid();
        boolean signed = file.isDataGroup() && passport.present().contains(file);
        require(!valid || !signed || files.equals(passport), "an altered data group is never authentic");
        return unlessRefused(MalformedException.class, () -> Inspection.of(workshop.file(input), List.of()))
                .isPresent();
    }
}
