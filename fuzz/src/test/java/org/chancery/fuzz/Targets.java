package org.chancery.fuzz;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.chancery.agent.chip.ChipReaderTarget;
import org.chancery.agent.hotfolder.ResultFileTarget;
import org.chancery.agent.virtual.ApduTarget;
import org.chancery.fuzz.targets.CsvTarget;
import org.chancery.fuzz.targets.DataGroupTarget;
import org.chancery.fuzz.targets.InspectTarget;
import org.chancery.fuzz.targets.LdifTarget;
import org.chancery.fuzz.targets.ListTarget;
import org.chancery.fuzz.targets.MrzTarget;
import org.chancery.fuzz.targets.PortraitTarget;
import org.chancery.fuzz.targets.SodTarget;
import org.chancery.fuzz.targets.X509Target;
import org.chancery.fuzz.targets.ZipTarget;
import org.chancery.seal.OpenPgpKeyTarget;
import org.chancery.seal.SealedTarget;
import org.chancery.service.batch.intake.NdjsonTarget;
import org.chancery.service.exchange.ExchangeTarget;

/** Every target, with its share of a run's time. */
enum Targets {
    MRZ(1, Form.BYTES, _ -> new MrzTarget()),
    CSV(5, Form.BYTES, _ -> new CsvTarget()),
    ZIP(4, Form.BYTES, _ -> new ZipTarget()),
    NDJSON(4, Form.BYTES, NdjsonTarget::new),
    PORTRAIT(2, Form.BYTES, _ -> new PortraitTarget()),
    DATA_GROUP(4, Form.OUTLINE, DataGroupTarget::new),
    X509(6, Form.OUTLINE, X509Target::new),
    LIST(5, Form.OUTLINE, ListTarget::new),
    SOD(6, Form.OUTLINE, SodTarget::new),
    LDIF(2, Form.BYTES, LdifTarget::new),
    INSPECT(4, Form.OUTLINE, InspectTarget::new),
    EXCHANGE(3, Form.OUTLINE, ExchangeTarget::new),
    SEALED(4, Form.BYTES, SealedTarget::new),
    OPENPGP_KEY(3, Form.BYTES, OpenPgpKeyTarget::new),
    RESULT_FILE(1, Form.BYTES, _ -> new ResultFileTarget()),
    APDU(3, Form.BYTES, _ -> new ApduTarget()),
    CHIP_READER(3, Form.OUTLINE, ChipReaderTarget::new);

    /** What the fuzzer mutates. */
    enum Form {
        BYTES,
        OUTLINE
    }

    private interface Maker {
        Target in(Workshop workshop) throws IOException;
    }

    private final int share;
    private final Form form;

    @SuppressWarnings("ImmutableEnumChecker") // each is a constructor
    private final Maker maker;

    Targets(int share, Form form, Maker maker) {
        this.share = share;
        this.form = form;
        this.maker = maker;
    }

    static Targets named(String name) {
        return Arrays.stream(values())
                .filter(target -> target.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no target " + name + "; the targets are " + Arrays.toString(values())));
    }

    int share() {
        return share;
    }

    Target in(Workshop workshop) throws IOException {
        return maker.in(workshop);
    }

    /** What the parser is given for an input of the fuzzer's. */
    byte[] bytes(byte[] input) {
        return form == Form.OUTLINE ? Outline.expand(input) : input;
    }

    /** The fuzzer's inputs for a seed. */
    List<byte[]> inputs(byte[] seed) {
        return form == Form.OUTLINE ? List.of(Outline.of(seed), Outline.literal(seed)) : List.of(seed);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
