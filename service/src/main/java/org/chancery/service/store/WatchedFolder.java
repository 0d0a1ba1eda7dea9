package org.chancery.service.store;

import java.nio.file.Path;
import java.util.Optional;

/** The folder whose files the PKD imports, if there is one. */
public record WatchedFolder(Optional<Path> path) {}
