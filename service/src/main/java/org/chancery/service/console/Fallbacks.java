package org.chancery.service.console;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.CLERK;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The addresses that belong to no page. */
@Controller
class Fallbacks {
    static Problem unknownPage() {
        return new Problem(HttpStatus.NOT_FOUND, "Check the address, or start again from the overview.");
    }

    @Open
    @GetMapping({"/", "/console", "/console/"})
    Redirect entrance() {
        return Redirect.to(Addresses.OVERVIEW);
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR, CLERK})
    @GetMapping("/console/**")
    Reply unknown() {
        throw unknownPage();
    }
}
