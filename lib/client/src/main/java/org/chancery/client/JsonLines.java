package org.chancery.client;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values as NDJSON, each encoded only when it is read. */
final class JsonLines extends InputStream {
    private final Iterator<?> values;
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
    private volatile @Nullable RuntimeException failure;

    JsonLines(Iterator<?> values) {
        this.values = values;
    }

    /** What went wrong in producing a value, which the HTTP client would report as a broken connection. */
    Optional<RuntimeException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public int read() throws IOException {
        return advance() ? line.read() : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int filled = 0;
        while (filled < length && advance()) {
            filled += line.read(buffer, offset + filled, length - filled);
        }
        return filled == 0 && length > 0 ? -1 : filled;
    }

    private boolean advance() throws IOException {
        try {
            if (line.available() == 0 && values.hasNext()) {
                byte[] json = Json.MAPPER.writeValueAsBytes(values.next());
                byte[] ended = Arrays.copyOf(json, json.length + 1);
                ended[json.length] = '\n';
                line = new ByteArrayInputStream(ended);
            }
            return line.available() > 0;
        } catch (RuntimeException e) {
            failure = e;
            throw new IOException(e);
        }
    }
}
