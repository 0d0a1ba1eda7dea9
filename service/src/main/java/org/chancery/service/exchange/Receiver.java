package org.chancery.service.exchange;

import org.chancery.service.installation.ServiceRole;

/** One role's side of the exchange. Declaring it as a bean registers it. */
public interface Receiver {
    ServiceRole role();

    /** Runs in a transaction, so it stores and never signs. */
    void receive(Message message);
}
