package org.chancery.service.store;

import org.chancery.icao.x509.Crl;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** A CRL in the store. It is trusted if a trusted key of its country signed it. */
public record HeldCrl(
        String fingerprint,
        Crl crl,
        String country,
        boolean trusted,
        @Nullable Line own) {}
