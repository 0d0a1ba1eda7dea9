package org.chancery.service.csca;

import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;

/** A certificate in the CSCA's register. The line is that of the key that signed it. */
public record IssuedCertificate(UUID id, Profile profile, Line line, Certificate certificate) {}
