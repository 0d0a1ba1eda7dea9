package org.chancery.fuzz.targets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.chancery.fuzz.Images;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.Portrait;
import org.chancery.intake.Specimens;

/** JPEG and JPEG 2000, and DG2 around them in both encodings. */
public final class PortraitTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        var seeds = new ArrayList<>(Images.all());
        new Specimens("SP", 1, "UTO", Utopia.TODAY).holders().forEach(holder -> seeds.add(holder.portrait()));
        return seeds;
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        Optional<Portrait> read = unlessRefused(IllegalArgumentException.class, () -> Portrait.of(input));
        read.ifPresent(portrait -> {
            for (FaceEncoding encoding : FaceEncoding.values()) {
                byte[] dg2 = Lds.dg2(portrait, encoding);
                require(Lds.outlineFault(ElementaryFile.DG2, dg2).isEmpty(), "DG2 is whole");
                require(FaceEncoding.in(dg2).equals(Set.of(encoding)), "DG2 has the encoding that was asked for");
                require(new String(dg2, ISO_8859_1).contains(new String(input, ISO_8859_1)), "the image is unaltered");
            }
        });
        return read.isPresent();
    }
}
