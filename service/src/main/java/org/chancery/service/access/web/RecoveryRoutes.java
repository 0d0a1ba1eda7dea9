package org.chancery.service.access.web;

import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Person;
import org.chancery.service.access.Recoveries;
import org.chancery.service.access.RecoveryCodes;
import org.chancery.service.api.Name;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class RecoveryRoutes {
    private final RecoveryCodes codes;
    private final Recoveries recoveries;

    RecoveryRoutes(RecoveryCodes codes, Recoveries recoveries) {
        this.codes = codes;
        this.recoveries = recoveries;
    }

    record SecondFactor(@NotNull String code) {
        @Override
        public String toString() {
            return "SecondFactor[secret]";
        }
    }

    record RecoveryCode(String recoveryCode) {
        @Override
        public String toString() {
            return "RecoveryCode[secret]";
        }
    }

    record Vouching(@NotNull String recoveryCode, @Name String name) {
        @Override
        public String toString() {
            return "Vouching[secret]";
        }
    }

    @Needs(OFFICER)
    @PostMapping("/recovery-code")
    RecoveryCode draw(Caller.Human officer, @Valid @RequestBody SecondFactor request) {
        return new RecoveryCode(codes.draw(officer, request.code()).text());
    }

    /** Part of signing in: the recovery code stands in for a role. */
    @Open
    @PostMapping("/recovery-parts")
    Recoveries.Part vouch(@Valid @RequestBody Vouching request) {
        return recoveries.vouch(request.recoveryCode(), request.name());
    }

    @Open
    @PostMapping("/recoveries")
    Person recover(@Valid @RequestBody EnrolmentRoutes.Acceptance request) {
        return recoveries.recover(request.officer(), request.parts());
    }
}
