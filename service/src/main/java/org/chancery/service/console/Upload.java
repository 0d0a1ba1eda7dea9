package org.chancery.service.console;

/** A file that a person sent, held in memory. The name is the browser's word for it, without any folder. */
public record Upload(String name, byte[] bytes) {}
