package org.chancery.service.console.keys;

import java.util.Optional;
import org.chancery.service.console.Screen;

/** Any certificate from a file, decoded. Nothing is stored or trusted. */
public record Decoder(Optional<Decoded> decoded) implements Screen {}
