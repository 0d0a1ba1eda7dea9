package org.chancery.agent.hotfolder;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a machine is given for one chip, field for field as its JSON has it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record JobFile(
        int version,
        String job,
        String documentNumber,
        String profile,
        String access,
        List<String> mrz,
        @Nullable String can,
        Map<String, byte[]> files) {

    public static final int VERSION = 1;

    @Override
    public String toString() {
        return "JobFile[" + job + "]";
    }
}
