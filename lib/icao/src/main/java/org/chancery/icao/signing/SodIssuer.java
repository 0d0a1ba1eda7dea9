package org.chancery.icao.signing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.cms.HybridMarker;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SecurityObjectSet;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;

/** Prepares all the security objects of a document, in one mode. Make it once and share it between threads. */
public final class SodIssuer {
    private final Mode mode;
    private final List<DocumentSigner> signers;
    /** For each signer, the signed attributes that the mode adds. */
    private final List<List<byte[]>> modeAttributes;

    private final Map<Integer, Map<ElementaryFile, Integer>> sizesByContentLength = new ConcurrentHashMap<>();

    private SodIssuer(Mode mode, List<DocumentSigner> signers) {
        this.mode = mode;
        this.signers = signers;
        Certificate last = signers.getLast().certificate();
        // JMRTD pairs the first signature with the last certificate, so the second signer carries its own.
        modeAttributes = switch (mode) {
            case CLASSICAL, POST_QUANTUM -> List.of(List.of());
            case HYBRID_1 ->
                List.of(
                        List.of(marker(HybridMarker.Location.SAME_FILE, last)),
                        List.of(SignedDataWriter.attribute(Signer.USER_CERTIFICATE, last.encoded())));
            case HYBRID_2 -> List.of(List.of(marker(HybridMarker.Location.SECOND_FILE, last)), List.of());
        };
    }

    /** A hybrid takes a classical signer and then a post-quantum one. The other modes take one signer. */
    public static SodIssuer of(Mode mode, List<DocumentSigner> signers) {
        List<Boolean> postQuantum = signers.stream()
                .map(signer -> signer.signatory().algorithm().postQuantum())
                .toList();
        if (mode.hybrid() ? !postQuantum.equals(List.of(false, true)) : signers.size() != 1) {
            String needed = mode.hybrid() ? "a classical signer and then a post-quantum one" : "one signer";
            throw new IllegalArgumentException("The mode " + mode + " takes " + needed);
        }
        return new SodIssuer(mode, List.copyOf(signers));
    }

    private static byte[] marker(HybridMarker.Location location, Certificate postQuantum) {
        return SignedDataWriter.attribute(
                HybridMarker.TYPE,
                HybridMarker.announcing(postQuantum, location).encoded());
    }

    /** To be signed with the signers' keys, in their order. */
    public Draft<SecurityObjectSet> draft(DataGroupHashes hashes) {
        byte[] content = hashes.content();
        var parts = new ArrayList<Draft.Part>();
        for (DocumentSigner signer : signers) {
            byte[] attributes = signer.writer().signedAttributes(content, modeAttributes.get(parts.size()));
            parts.add(new Draft.Part(signer.signatory(), attributes));
        }
        return new Draft<>(parts, signatures -> assemble(content, parts, signatures), SodIssuer::lint);
    }

    /** The most bytes that each file will take, whatever its signatures turn out to be. Nothing is signed. */
    public Map<ElementaryFile, Integer> largestSizes(DataGroupHashes hashes) {
        return sizesByContentLength.computeIfAbsent(hashes.content().length, _ -> measure(hashes));
    }

    private Map<ElementaryFile, Integer> measure(DataGroupHashes hashes) {
        DocumentFiles files = draft(hashes).withBlankSignatures().files();
        var sizes = new EnumMap<ElementaryFile, Integer>(ElementaryFile.class);
        files.present().forEach(file -> sizes.put(file, files.get(file).length));
        return Collections.unmodifiableMap(sizes);
    }

    private SecurityObjectSet assemble(byte[] content, List<Draft.Part> parts, List<byte[]> signatures) {
        IntFunction<SecurityObject> fileOf =
                at -> signers.get(at).file(content, parts.get(at).message(), signatures.get(at));
        return switch (mode) {
            case CLASSICAL, POST_QUANTUM -> new SecurityObjectSet(fileOf.apply(0), Optional.empty());
            case HYBRID_1 -> new SecurityObjectSet(sharedFile(content, parts, signatures), Optional.empty());
            case HYBRID_2 -> new SecurityObjectSet(fileOf.apply(0), Optional.of(fileOf.apply(1)));
        };
    }

    private SecurityObject sharedFile(byte[] content, List<Draft.Part> parts, List<byte[]> signatures) {
        List<SignedDataWriter.SignerInfo> infos = IntStream.range(0, signers.size())
                .mapToObj(
                        at -> signers.get(at).writer().signerInfo(parts.get(at).message(), signatures.get(at)))
                .toList();
        return SecurityObject.read(
                Der.tagged(Tag.EF_SOD, signers.getFirst().writer().contentInfo(content, infos)),
                signers.stream().map(DocumentSigner::certificate).toList());
    }

    private static List<Finding> lint(SecurityObjectSet set) {
        var findings = new ArrayList<>(Lint.securityObject(set.sod()));
        set.sod2().map(Lint::securityObject).ifPresent(findings::addAll);
        return findings;
    }
}
