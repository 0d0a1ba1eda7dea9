package org.chancery.cli.batch;

import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;

/** What a batch is read for, as the progress names it meanwhile and afterwards. */
enum Errand {
    SEND("Sending", "Waiting for the service to check the batch"),
    SEAL("Sealing", "Finishing the sealed file");

    private final String doing;
    private final String afterwards;

    Errand(String doing, String afterwards) {
        this.doing = doing;
        this.afterwards = afterwards;
    }

    Step begin(long total, String things) {
        return Progress.begin(doing, total, things).then(afterwards);
    }
}
