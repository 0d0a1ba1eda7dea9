package org.chancery.service.logging;

import ch.qos.logback.classic.Logger;
import org.slf4j.LoggerFactory;

/** How this process logs. Until it is told, it writes warnings and errors as text, which suits a short command. */
public final class Logs {
    // Spring reads logback.xml again at each start, and that file takes the level from here.
    private static final String LEVEL_PROPERTY = "chancery.log.level";

    private static volatile Format format = Format.TEXT;

    private Logs() {}

    /** One line for each event, in both; as text a stack trace follows, indented. */
    public enum Format {
        TEXT,
        JSON
    }

    /** The least that is logged. Libraries log only their warnings and errors. */
    public enum Level {
        /** Also each request, each signed batch, and the end of a fault. */
        INFO,
        WARN
    }

    public static void configure(Format chosen, Level level) {
        format = chosen;
        System.setProperty(LEVEL_PROPERTY, level.name());
        ((Logger) LoggerFactory.getLogger("org.chancery")).setLevel(ch.qos.logback.classic.Level.valueOf(level.name()));
    }

    static Format format() {
        return format;
    }
}
