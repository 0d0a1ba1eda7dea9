package org.chancery.service.console.access;

import org.chancery.service.access.Facility;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;

/** The facilities. */
public record FacilityList(Page<Facility> facilities) implements Screen {}
