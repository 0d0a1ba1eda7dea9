package org.chancery.icao.lds;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;

/**
 * The protocols that DG14 or EF.CardAccess announces (Doc 9303 Part 11, 9.2). Reading either throws a {@link
 * MalformedException} unless it holds a set of them.
 */
public final class SecurityInfos {
    private static final ASN1ObjectIdentifier PACE = new ASN1ObjectIdentifier("0.4.0.127.0.7.2.2.4");

    private record SecurityInfo(ASN1ObjectIdentifier protocol, byte[] encoded) {}

    private final List<SecurityInfo> infos;

    private SecurityInfos(Element set) {
        infos = set.expect(Tag.SET).children().stream()
                .map(info -> new SecurityInfo(info.fields().next().oid(), info.encoded()))
                .toList();
    }

    public static SecurityInfos ofDg14(byte[] file) {
        return new SecurityInfos(Element.atStartOf(file).only());
    }

    public static SecurityInfos ofCardAccess(byte[] file) {
        return new SecurityInfos(Element.atStartOf(file));
    }

    public boolean offerPace() {
        return infos.stream().anyMatch(info -> info.protocol().on(PACE));
    }

    /** The EF.CardAccess that announces the PACE among these, if there is any. */
    public Optional<byte[]> cardAccess() {
        List<byte[]> pace = infos.stream()
                .filter(info -> info.protocol().on(PACE))
                .map(SecurityInfo::encoded)
                .toList();
        return pace.isEmpty() ? Optional.empty() : Optional.of(Der.set(pace));
    }

    public boolean include(SecurityInfos others) {
        return others.infos.stream()
                .allMatch(other -> infos.stream().anyMatch(own -> Arrays.equals(own.encoded(), other.encoded())));
    }
}
