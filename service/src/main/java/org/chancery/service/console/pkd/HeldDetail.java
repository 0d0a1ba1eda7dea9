package org.chancery.service.console.pkd;

import org.chancery.service.console.Screen;
import org.chancery.service.console.keys.Decoded;
import org.chancery.service.store.HeldCertificate;

/** One certificate in the store. */
public record HeldDetail(HeldCertificate held, Decoded decoded) implements Screen {}
