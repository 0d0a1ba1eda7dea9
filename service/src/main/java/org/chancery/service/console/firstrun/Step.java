package org.chancery.service.console.firstrun;

import org.chancery.service.api.Words;
import org.chancery.service.console.Addresses;

/** The steps of the first run, in order. */
public enum Step {
    SECRET("Secret"),
    INSTALLATION("Installation"),
    VAULTS("Vaults"),
    OFFICERS("Officers"),
    CSCA("CSCA"),
    REVIEW("Review");

    private final String title;

    Step(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public String path() {
        return Addresses.FIRST_RUN + "/" + Words.of(this);
    }
}
