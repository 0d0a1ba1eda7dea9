package org.chancery.keys;

import java.util.Locale;

/** Who unlocks a vault. */
public enum Activation {
    /** The process, with the secret that the vault file points to. */
    AUTOMATIC,
    /** An officer, who enters the PIN or passphrase. It is stored nowhere. */
    PIN,
    /** An officer, at the token's own PIN pad. The PIN never reaches this computer. */
    PIN_PAD;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
