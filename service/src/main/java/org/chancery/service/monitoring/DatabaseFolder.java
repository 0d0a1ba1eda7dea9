package org.chancery.service.monitoring;

import java.nio.file.Path;
import java.util.Optional;

/** Where the embedded database lies, if this installation uses it. */
public record DatabaseFolder(Optional<Path> path) {}
