package org.chancery.agent.hotfolder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.fuzz.Checks.require;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.fuzz.Target;
import org.chancery.icao.lds.DocumentFiles;

/** What a personalization machine leaves in the hot folder. Its reader never throws. */
public final class ResultFileTarget implements Target {
    private static final JobId JOB = JobId.of(new UUID(1, 2), DocumentFiles.empty());

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "{'job':'JOB','outcome':'encoded','serial':7,'extra':[1.5],'readBack':{'DG1.bin':'YQ\\r\\nA='}}",
                        "\uFEFF{'job':'JOB','outcome':'encoded','readBack':null}",
                        "{'job':'JOB','outcome':'failed','serial':'A-1','code':'jam'}")
                .map(text ->
                        text.replace('\'', '"').replace("JOB", JOB.toString()).getBytes(UTF_8))
                .toList();
    }

    @Override
    public boolean read(byte[] input) {
        ResultFile result = ResultReader.read(JOB, input);
        String serial = result.serial();
        require(serial == null || serial.matches("[!-~]{1,64}"), "a serial is one short word");
        return !(result instanceof ResultFile.Unreadable);
    }
}
