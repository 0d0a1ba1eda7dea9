package org.chancery.service.console.keys;

import org.chancery.service.console.Screen;
import org.chancery.service.csca.IssuedCertificate;

/** One certificate of the register. */
public record CertificateDetail(IssuedCertificate issued, Decoded decoded) implements Screen {}
