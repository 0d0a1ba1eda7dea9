package org.chancery.service.batch.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facilities;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Problem;
import org.chancery.service.batch.intake.FacilityChips;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/facilities/{name}/chip")
@Plays(ServiceRole.SIGNER)
class FacilityChipRoutes {
    private final Facilities facilities;
    private final FacilityChips chips;

    FacilityChipRoutes(Facilities facilities, FacilityChips chips) {
        this.facilities = facilities;
        this.chips = chips;
    }

    record NewChip(@NotNull String chip) {}

    record ChipView(String chip, int capacity, int largestFile, ChipAccess access) {
        static ChipView of(ChipCapacity chip) {
            return new ChipView(chip.toString(), chip.totalBytes(), chip.largestFile(), chip.access());
        }
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @GetMapping
    ChipView get(@PathVariable String name) {
        return ChipView.of(chips.of(facilities.named(name)));
    }

    @Needs(ADMINISTRATOR)
    @PutMapping
    ChipView set(Caller caller, @PathVariable String name, @Valid @RequestBody NewChip request) {
        ChipCapacity chip = Problem.inField("chip", () -> ChipCapacity.parse(request.chip()));
        chips.set(facilities.named(name), chip, caller.actor());
        return ChipView.of(chip);
    }
}
