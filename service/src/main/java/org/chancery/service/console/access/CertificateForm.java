package org.chancery.service.console.access;

import java.util.List;
import org.chancery.service.console.Screen;

/** Registers a machine's client certificate, for one of these facilities. */
public record CertificateForm(List<String> facilities) implements Screen {}
