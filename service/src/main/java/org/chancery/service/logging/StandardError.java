package org.chancery.service.logging;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.UnsynchronizedAppenderBase;
import java.nio.charset.StandardCharsets;

/** The one appender, which logback.xml names. Standard output belongs to a command's results. */
public final class StandardError extends UnsynchronizedAppenderBase<ILoggingEvent> {
    private final Repeats repeats = new Repeats();

    @Override
    protected void append(ILoggingEvent event) {
        LogLine line = LogLine.of(event);
        if (admits(line, event.getLevel())) {
            write(line);
        }
    }

    private synchronized boolean admits(LogLine line, Level level) {
        repeats.ended(line.time()).forEach(StandardError::write);
        return !level.isGreaterOrEqual(Level.WARN) || repeats.admits(line);
    }

    /** In one call, so that lines never mingle. */
    private static void write(LogLine line) {
        byte[] bytes = line.in(Logs.format()).getBytes(StandardCharsets.UTF_8);
        System.err.write(bytes, 0, bytes.length);
        System.err.flush();
    }
}
