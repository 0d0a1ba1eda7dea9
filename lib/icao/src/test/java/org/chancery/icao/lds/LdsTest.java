package org.chancery.icao.lds;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Primitive;
import org.chancery.icao.mrz.Mrz;
import org.chancery.keys.Digest;
import org.chancery.testkit.PublicData;
import org.jmrtd.lds.ImageInfo;
import org.jmrtd.lds.LDSFileUtil;
import org.jmrtd.lds.SODFile;
import org.jmrtd.lds.icao.DG2File;
import org.jmrtd.lds.iso19794.FaceInfo;
import org.jmrtd.lds.iso39794.FaceImageDataBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LdsTest {
    private static final Mrz MRZ =
            Mrz.parse("PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L898902C36UTO7408122F3404159ZE184226B<<<<<16");

    private static DocumentFiles files(byte[] image, FaceEncoding encoding) {
        return Lds.files(MRZ, Portrait.of(image), encoding);
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replaceAll("\\s", ""));
    }

    @Test
    void theSmallFilesAreTheProfilesBytes() {
        DocumentFiles files = files(Images.jpeg(), FaceEncoding.ISO_19794_5);
        String pace = "3114 3012 060A04007F00070202040202 020102 02010D";

        assertThat(files.get(ElementaryFile.CARD_ACCESS)).isEqualTo(hex(pace));
        assertThat(files.get(ElementaryFile.DG14)).isEqualTo(hex("6E16" + pace));
        assertThat(files.get(ElementaryFile.COM))
                .isEqualTo(hex("6015 5F0104 30313038 5F3606 303430303030 5C03 61756E"));
        assertThat(files.get(ElementaryFile.DG1))
                .isEqualTo(
                        hex("615B 5F1F58" + HexFormat.of().formatHex(MRZ.text().getBytes(US_ASCII))));
    }

    @Test
    void theOlderDg2IsTheProfilesBytes() {
        byte[] image = PublicData.bytes("portraits/icao-specimen.jp2");

        assertThat(files(image, FaceEncoding.ISO_19794_5).get(ElementaryFile.DG2))
                .isEqualTo(hex("""
                        75823AE8 7F61823AE3 020101 7F60823ADB A10E 810102 820100 87020101 88020008 5F2E823AC6
                        46414300 30313000 00003AC6 0001
                        00003AB8 0000 00 00 00 000000 0000 000000 000000
                        01 01 019D 0213 01 00 0000 0000
                        """ + HexFormat.of().formatHex(image)));
    }

    @Test
    void theNewerDg2IsIcaosSampleWithTheImagesSizeAdded() throws IOException {
        byte[] sample = PublicData.bytes("dg2-39794-5/mandatory-fields.bin");
        byte[] image = PublicData.bytes("portraits/icao-specimen.jp2");
        byte[] dg2 = files(image, FaceEncoding.ISO_39794_5).get(ElementaryFile.DG2);

        assertThat(sample).endsWith(hex("A105 A003800103"));
        assertThat(dg2)
                .isEqualTo(hex("""
                75823AF7 7F61823AF2 020101 7F60823AEA A10E 810102 820100 87020101 8802002A 7F2E823AD5
                A1823AD1 65823ACD A007 800103 810207E3 A1823AC0 30823ABC 800100 A1823AB5 A0823AB1 A0823AAD 80823A98
                """ + HexFormat.of().formatHex(image) + "A10F A003800103 A708 8002019D 81020213"));
        assertThat(ASN1Primitive.fromByteArray(dg2).getEncoded(ASN1Encoding.DER))
                .isEqualTo(dg2);
    }

    @ParameterizedTest
    @CsvSource({"ISO_19794_5,0", "ISO_39794_5,0", "ISO_19794_5,70000", "ISO_39794_5,70000"})
    void jmrtdReadsThePortraitBack(FaceEncoding encoding, int trailingBytes) throws IOException {
        byte[] image = Arrays.copyOf(Images.jpeg(), Images.jpeg().length + trailingBytes);
        var dg2 = new DG2File(new ByteArrayInputStream(files(image, encoding).get(ElementaryFile.DG2)));
        ImageInfo face = switch (dg2.getSubRecords().getFirst()) {
            case FaceInfo older -> older.getFaceImageInfos().getFirst();
            case FaceImageDataBlock newer -> newer.getRepresentationBlocks().getFirst();
            default -> throw new AssertionError("Not a face");
        };

        assertThat(face.getMimeType()).isEqualTo("image/jpeg");
        assertThat(new int[] {face.getWidth(), face.getHeight()}).containsExactly(60, 80);
        assertThat(face.getImageInputStream()).hasBinaryContent(image);
    }

    @Test
    void theNewerEncodingIsTheDefaultFrom2030() {
        assertThat(FaceEncoding.defaultOn(LocalDate.of(2029, 12, 31))).isEqualTo(FaceEncoding.ISO_19794_5);
        assertThat(FaceEncoding.defaultOn(LocalDate.of(2030, 1, 1))).isEqualTo(FaceEncoding.ISO_39794_5);
    }

    @Test
    void bsisDg1IsReadAndMadeAgainByteForByte() {
        byte[] dg1 = PublicData.bytes("sod/bsi-tr03105-5/DG1.bin");
        Mrz mrz = Lds.mrz(dg1);

        assertThat(mrz.issuingState()).isEqualTo("D");
        assertThat(mrz.primaryIdentifier()).isEqualTo("MUSTERMANN");
        assertThat(mrz.hasRightCheckDigits()).isTrue();
        assertThat(Lds.files(mrz, Portrait.of(Images.jpeg()), FaceEncoding.ISO_19794_5)
                        .get(ElementaryFile.DG1))
                .isEqualTo(dg1);
    }

    @Test
    void dg1NeverDiffersFromWhatIsPrinted() {
        Mrz illFormed = Mrz.parse(MRZ.text().replace("ANNA<MARIA", "ANNA MARIA"));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lds.files(illFormed, Portrait.of(Images.jpeg()), FaceEncoding.ISO_19794_5))
                .withMessageContaining("not well formed");
    }

    @Test
    void aDamagedDg1IsReadOrClearlyRefused() {
        byte[] dg1 = files(Images.jpeg(), FaceEncoding.ISO_19794_5).get(ElementaryFile.DG1);
        var random = new Random(3);
        for (int i = 0; i < 20_000; i++) {
            byte[] damaged = Arrays.copyOf(dg1, random.nextInt(8, 120));
            random.ints(2, 0, 8).forEach(at -> damaged[at] = (byte) random.nextInt());
            try {
                assertThat(Lds.mrz(damaged).lines()).hasSizeBetween(2, 3);
            } catch (IllegalArgumentException e) {
                assertThat(e.getMessage()).containsAnyOf("DG1", "MRZ").doesNotContain("ERIKSSON");
            }
        }
        assertThatIllegalArgumentException().isThrownBy(() -> Lds.mrz(new byte[0]));
    }

    @Test
    void theHashesAreThoseInBsisSecurityObject() throws IOException {
        DocumentFiles files = DocumentFolder.read(PublicData.path("sod/bsi-tr03105-5"));
        var sod = new SODFile(new ByteArrayInputStream(files.get(ElementaryFile.SOD)));

        assertThat(files.hashes(Digest.SHA_256)).containsAllEntriesOf(sod.getDataGroupHashes());
        assertThat(files.dataGroups()).containsOnlyKeys(1, 2, 3, 4, 14, 15);
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"CARD_ACCESS", "SOD2"})
    void jmrtdAgreesOnEachFilesIdentifiers(ElementaryFile file) {
        assertThat((int) LDSFileUtil.lookupFIDByTag(file.tag())).isEqualTo(file.fid());
        assertThat(LDSFileUtil.lookupSFIByFID((short) file.fid())).isEqualTo(file.sfi());
        assertThat(ElementaryFile.ofTag(file.tag())).contains(file);
        file.dataGroupNumber()
                .ifPresent(n -> assertThat(ElementaryFile.ofDataGroup(n)).contains(file));
    }

    @ParameterizedTest
    @EnumSource
    void makingFilesLogsNothing(FaceEncoding encoding) {
        var records = new ArrayList<LogRecord>();
        var listener = new Handler() {
            @Override
            public void publish(LogRecord record) {
                records.add(record);
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        Logger.getLogger("").addHandler(listener);
        try {
            assertThat(Lds.mrz(files(Images.jpeg(), encoding).get(ElementaryFile.DG1)))
                    .isEqualTo(MRZ);
        } finally {
            Logger.getLogger("").removeHandler(listener);
        }
        assertThat(records).isEmpty();
    }
}
