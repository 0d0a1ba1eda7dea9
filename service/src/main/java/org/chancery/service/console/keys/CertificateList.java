package org.chancery.service.console.keys;

import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.csca.IssuedCertificate;

/** A page of the CSCA's register, newest first. */
public record CertificateList(Page<IssuedCertificate> certificates) implements Screen {}
