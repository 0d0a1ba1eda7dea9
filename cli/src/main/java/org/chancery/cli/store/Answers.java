package org.chancery.cli.store;

import tools.jackson.databind.json.JsonMapper;

/** The service's answers as the library's own types, so that they print as those from files do. */
final class Answers {
    private Answers() {}

    static <T> T as(Class<T> type, Object answer) {
        return JsonMapper.shared().convertValue(answer, type);
    }
}
