package org.chancery.service.console;

/**
 * All that a page shows, as a record. {@code console.keys.Timeline} is drawn by {@code keys/Timeline.jte}, whose
 * parameters are {@code Timeline screen} and {@code Frame frame}.
 */
public non-sealed interface Screen extends Reply {
    static String templateOf(Class<?> type) {
        String page = type.getPackageName().substring(type.getPackageName().lastIndexOf('.') + 1);
        return page + "/" + type.getSimpleName() + ".jte";
    }
}
