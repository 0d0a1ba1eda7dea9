package org.chancery.service.console.signin;

import io.nayuki.qrcodegen.QrCode;
import org.chancery.service.console.Addresses;

/** A QR code as the outline of its dark modules, in a square of this many modules that includes the quiet zone. */
public record QrSymbol(int size, String outline) {
    private static final int QUIET_ZONE = 4;

    /** What an authenticator app scans. */
    public static QrSymbol ofSecondFactor(String secret, String account) {
        String uri = "otpauth://totp/Chancery:" + Addresses.escaped(account) + "?issuer=Chancery&secret=" + secret;
        QrCode code = QrCode.encodeText(uri, QrCode.Ecc.MEDIUM);
        var outline = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    outline.append("M" + (x + QUIET_ZONE) + " " + (y + QUIET_ZONE) + "h1v1h-1z");
                }
            }
        }
        return new QrSymbol(code.size + 2 * QUIET_ZONE, outline.toString());
    }
}
