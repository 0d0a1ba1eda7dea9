package org.chancery.service.console.firstrun;

/** A step, with the answers so far both open and as its form carries them on. */
public record Progress(Step step, Draft draft, String sealed) {
    public Step previous() {
        return switch (step) {
            case SECRET, INSTALLATION, VAULTS -> Step.INSTALLATION;
            case OFFICERS -> Step.VAULTS;
            case CSCA -> Step.OFFICERS;
            case REVIEW -> draft.playsCsca() ? Step.CSCA : Step.OFFICERS;
        };
    }
}
