package org.chancery.service.api;

import java.util.Arrays;
import java.util.List;

/** What a person or a machine may do. */
public enum Role {
    /** Requests and approves ceremonies. */
    OFFICER(true),
    /** Keeps accounts, facilities and tokens. */
    ADMINISTRATOR(true),
    /** Reads the audit trail and the lists, and changes nothing. */
    AUDITOR(true),
    /** Follows batches and accounts for spoiled chips. */
    OPERATOR(true),
    /** Sends and follows batches, and is the only person who sees a holder's data. */
    CLERK(true),
    /** Sends documents and fetches results. */
    SUBMITTER(false),
    /** Carries sealed batches and results, and can neither send nor read a document in the clear. */
    COURIER(false),
    /** Writes chips. */
    AGENT(false),
    /** Feeds files to the PKD, which trusts none by that. */
    IMPORTER(false),
    /** Asks the PKD for passive authentication. */
    INSPECTOR(false),
    /** Reads the metrics, which cover the whole installation. */
    MONITOR(false);

    private final boolean forPeople;

    Role(boolean forPeople) {
        this.forPeople = forPeople;
    }

    public static List<Role> ofMachines() {
        return Arrays.stream(values()).filter(role -> !role.forPeople).toList();
    }

    public boolean forPeople() {
        return forPeople;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
