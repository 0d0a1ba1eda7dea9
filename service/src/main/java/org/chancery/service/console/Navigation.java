package org.chancery.service.console;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The sections that one person may open, and where among them a page lies. */
public record Navigation(List<Section> sections, Optional<Section.Tab> current) {
    static Navigation of(List<Section> all, Predicate<String> mayOpen, String path) {
        List<Section> sections = all.stream()
                .sorted(Comparator.comparingInt(Section::place))
                .map(section -> narrowed(section, mayOpen))
                .filter(section -> !section.tabs().isEmpty())
                .toList();
        Optional<Section.Tab> current = sections.stream()
                .flatMap(section -> section.tabs().stream())
                .filter(tab -> (path + "/").startsWith(tab.path() + "/"))
                .max(Comparator.comparingInt(tab -> tab.path().length()));
        return new Navigation(sections, current);
    }

    public boolean isAt(Section section) {
        return section.tabs().stream().anyMatch(this::isAt);
    }

    public boolean isAt(Section.Tab tab) {
        return current.filter(tab::equals).isPresent();
    }

    /** Those of the current section. */
    public List<Section.Tab> tabs() {
        return sections.stream()
                .filter(this::isAt)
                .flatMap(section -> section.tabs().stream())
                .toList();
    }

    private static Section narrowed(Section section, Predicate<String> mayOpen) {
        List<Section.Tab> tabs =
                section.tabs().stream().filter(tab -> mayOpen.test(tab.path())).toList();
        return new Section(section.place(), section.title(), tabs);
    }
}
