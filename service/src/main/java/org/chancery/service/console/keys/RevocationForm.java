package org.chancery.service.console.keys;

import java.util.Optional;
import org.chancery.service.batch.Impacts;
import org.chancery.service.console.Screen;
import org.chancery.service.csca.IssuedCertificate;

/** The form that asks for a revocation, under what it would do. */
public record RevocationForm(IssuedCertificate issued, Optional<Impacts.Impact> impact) implements Screen {}
