package org.chancery.service.console;

import java.util.List;

/**
 * An entry of the navigation. Declaring it as a bean adds it. A person sees the tabs whose routes they may open, and no
 * section that has none.
 *
 * @param place lower comes first
 */
public record Section(int place, String title, List<Tab> tabs) {
    /** Every page under the path belongs to the tab, unless another tab's path fits better. */
    public record Tab(String title, String path) {}

    public static Section of(int place, String title, String path) {
        return new Section(place, title, List.of(new Tab(title, path)));
    }

    public String path() {
        return tabs.getFirst().path();
    }
}
