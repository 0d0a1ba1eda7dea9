package org.chancery.icao.inspect;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.VerifyingKey;
import org.jmrtd.cbeff.BiometricDataBlock;
import org.jmrtd.lds.ImageInfo;
import org.jmrtd.lds.SecurityInfo;
import org.jmrtd.lds.icao.COMFile;
import org.jmrtd.lds.icao.DG2File;
import org.jmrtd.lds.iso19794.FaceInfo;
import org.jmrtd.lds.iso39794.FaceImageDataBlock;

/** Explains a data group, EF.COM or EF.CardAccess. */
final class ChipFileFacts {
    private ChipFileFacts() {}

    static void add(byte[] bytes, Facts facts) {
        Element whole = Element.atStartOf(bytes);
        ElementaryFile file = ElementaryFile.ofTag(whole.tag()).orElseThrow();
        if (IntStream.range(whole.size(), bytes.length).anyMatch(i -> bytes[i] != 0 && bytes[i] != (byte) 0xFF)) {
            throw new MalformedException("Not a known kind of file: it starts as " + file
                    + " does, but other data follows at byte " + whole.size());
        }
        facts.add("file", file);
        file.dataGroupNumber().ifPresent(number -> facts.add("dataGroup", number));
        facts.add("bytes", bytes.length);
        facts.add("sha256", HexFormat.of().formatHex(Digest.SHA_256.hash(bytes)));
        try {
            content(file, whole, facts);
        } catch (IOException | RuntimeException e) {
            // JMRTD reports damage with exceptions of many types, whose texts may quote the holder's data.
            throw new MalformedException("It starts as " + file + " does, but its content is damaged", e);
        }
    }

    private static void content(ElementaryFile file, Element whole, Facts facts) throws IOException {
        switch (file) {
            case COM -> directory(new COMFile(new ByteArrayInputStream(whole.encoded())), facts);
            case CARD_ACCESS -> protocols(whole, facts);
            case DG1 -> zone(Lds.mrz(whole.encoded()), facts);
            case DG2 -> faces(new DG2File(new ByteArrayInputStream(whole.encoded())), facts);
            case DG14 -> protocols(whole.only(), facts);
            case DG15 ->
                facts.add(
                        "key",
                        VerifyingKey.of(whole.only().as("a public key", SubjectPublicKeyInfo::getInstance))
                                .description());
            // Its content is the state's own affair, and need not be tagged.
            case DG13 -> {}
            default -> facts.add("elements", whole.children().size());
        }
    }

    private static void directory(COMFile com, Facts facts) {
        facts.add("ldsVersion", com.getLDSVersion());
        facts.add("unicodeVersion", com.getUnicodeVersion());
        facts.addAll(
                "dataGroups",
                IntStream.of(com.getTagList())
                        .flatMap(tag -> ElementaryFile.ofTag(tag).stream()
                                .flatMapToInt(file -> file.dataGroupNumber().stream()))
                        .boxed()
                        .toList());
    }

    private static void zone(Mrz mrz, Facts facts) {
        facts.addAll("mrz", mrz.lines());
        facts.add("documentCode", mrz.documentCode());
        facts.add("issuingState", mrz.issuingState());
        facts.add("documentNumber", mrz.documentNumber());
        facts.add("surname", mrz.primaryIdentifier());
        facts.add("givenNames", mrz.secondaryIdentifier());
        facts.add("nationality", mrz.nationality());
        facts.add("dateOfBirth", mrz.dateOfBirth());
        facts.add("dateOfExpiry", mrz.dateOfExpiry());
        facts.add("checkDigitsRight", mrz.hasRightCheckDigits());
    }

    private static void faces(DG2File dg2, Facts facts) {
        var faces = new ArrayList<String>();
        for (BiometricDataBlock block : dg2.getSubRecords()) {
            if (block instanceof FaceInfo older) {
                older.getFaceImageInfos().forEach(image -> faces.add(describe("ISO/IEC 19794-5", image)));
            } else if (block instanceof FaceImageDataBlock newer) {
                newer.getRepresentationBlocks().forEach(image -> faces.add(describe("ISO/IEC 39794-5", image)));
            }
        }
        facts.addAll("faces", faces);
    }

    private static String describe(String encoding, ImageInfo image) {
        String size = image.getWidth() > 0 ? ", " + image.getWidth() + " x " + image.getHeight() : "";
        return encoding + ", " + image.getMimeType() + size + ", " + image.getImageLength() + " bytes";
    }

    private static void protocols(Element securityInfos, Facts facts) {
        List<Element> infos = securityInfos.expect(Tag.SET).children();
        facts.addAll("protocols", infos.stream().map(ChipFileFacts::protocol).toList());
    }

    private static String protocol(Element info) {
        String identifier = info.fields().next().oid().getId();
        SecurityInfo known = info.as("a SecurityInfo", SecurityInfo::getInstance);
        return known == null ? identifier : known.getProtocolOIDString();
    }
}
