package org.chancery.icao.signing;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;
import org.bouncycastle.asn1.DERPrintableString;
import org.bouncycastle.asn1.x500.X500NameBuilder;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.chancery.icao.asn1.internal.Der;
import org.jspecify.annotations.Nullable;

/**
 * What goes into the alternative names (Doc 9303 Part 12, 7.1.1.2).
 *
 * @param address an e-mail address, a URL or a host name, in ASCII
 * @param stateCode as in the MRZ, such as {@code UTO}; fillers are dropped
 * @param authorityCode the issuer's own three letters, only where several issuers share the state code
 */
public record Contact(
        String address, String stateCode, @Nullable String authorityCode) {
    private static final int LONGEST = 254;
    private static final String HOST = "[A-Za-z0-9-]+(\\.[A-Za-z0-9-]+)+";
    private static final Pattern EMAIL = Pattern.compile("[A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]+@" + HOST);

    public Contact {
        if (!stateCode.matches("[A-Z]{1,3}|[A-Z]<<|[A-Z]{2}<")) {
            throw new IllegalArgumentException("A state code is that of the MRZ, such as UTO");
        }
        if (authorityCode != null && !authorityCode.matches("[A-Z]{3}")) {
            throw new IllegalArgumentException("An authority code is three upper-case letters, such as HKG");
        }
        stateCode = stateCode.replace("<", "");
        generalName(address);
    }

    public Contact(String address, String stateCode) {
        this(address, stateCode, null);
    }

    byte[] alternativeNames() {
        var state = new X500NameBuilder().addRDN(BCStyle.L, new DERPrintableString(stateCode));
        if (authorityCode != null) {
            state.addRDN(BCStyle.ST, new DERPrintableString(authorityCode));
        }
        return Der.of(new GeneralNames(new GeneralName[] {generalName(address), new GeneralName(state.build())}));
    }

    private static GeneralName generalName(String address) {
        if (address.length() <= LONGEST) {
            if (EMAIL.matcher(address).matches()) {
                return new GeneralName(GeneralName.rfc822Name, address);
            }
            if (address.matches(HOST)) {
                return new GeneralName(GeneralName.dNSName, address);
            }
            if (isUrl(address)) {
                return new GeneralName(GeneralName.uniformResourceIdentifier, address);
            }
        }
        throw new IllegalArgumentException("A contact is an e-mail address, a URL or a host name, in ASCII");
    }

    private static boolean isUrl(String address) {
        try {
            var url = new URI(address);
            return url.isAbsolute()
                    && url.getHost() != null
                    && url.toASCIIString().equals(address);
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
