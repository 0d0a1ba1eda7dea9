package org.chancery.service.exchange;

import org.chancery.service.installation.ServiceRole;

/** One role's side of the exchange. Declaring it as a bean registers it. Each method stores, and never signs. */
public sealed interface Receiver {

    /** The CSCA. */
    non-sealed interface OfRequests extends Receiver {
        /** The origin is the fingerprint of the installation that asks. */
        void receive(Message.CertificateWanted request, String origin);
    }

    /** A signer or the PKD. */
    non-sealed interface OfAnswers extends Receiver {
        ServiceRole role();

        void receive(Message.FromCsca message);
    }
}
