package org.chancery.service.console.firstrun;

import java.util.List;
import org.chancery.service.console.Screen;

/** Asks which of the vault files in the folder to use. */
public record VaultsStep(Progress progress, String folder, List<String> files) implements Screen {}
