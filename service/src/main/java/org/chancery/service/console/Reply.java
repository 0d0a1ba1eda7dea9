package org.chancery.service.console;

/** What a console route answers. */
public sealed interface Reply permits Screen, Redirect, Download {}
