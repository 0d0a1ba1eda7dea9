package org.chancery.service.console.keys;

import java.util.Optional;
import java.util.UUID;
import org.chancery.service.batch.Impacts;
import org.chancery.service.console.Screen;
import org.chancery.service.signer.Ds;

/**
 * One Document Signer.
 *
 * @param registered its certificate's entry, if this installation is the CSCA that issued it
 * @param requested whether its request waits at this installation's CSCA
 */
public record SignerDetail(
        Ds signer,
        Optional<Decoded> certificate,
        Optional<Impacts.Impact> signed,
        Optional<UUID> registered,
        boolean requested)
        implements Screen {}
