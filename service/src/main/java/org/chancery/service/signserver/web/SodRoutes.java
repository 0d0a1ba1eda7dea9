package org.chancery.service.signserver.web;

import static org.chancery.service.api.Role.SUBMITTER;

import jakarta.servlet.http.HttpServletRequest;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.access.Caller;
import org.chancery.service.api.AlsoBasic;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Takes;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.load.Threshold;
import org.chancery.service.signserver.SodForm;
import org.chancery.service.signserver.SodSigning;
import org.chancery.service.signserver.Worker;
import org.chancery.service.signserver.Workers;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.HandlerMapping;

@RestController
@RequestMapping("/signserver")
@Plays(ServiceRole.SIGNER)
class SodRoutes {
    private static final String REALM = "SignServer Worker";
    private static final MediaType TEXT = new MediaType(MediaType.TEXT_PLAIN, StandardCharsets.UTF_8);

    private final Workers workers;
    private final SodSigning signing;

    SodRoutes(Workers workers, SodSigning signing) {
        this.workers = workers;
        this.signing = signing;
    }

    @AlsoBasic
    @Needs(SUBMITTER)
    @Takes(Lane.SIGNATURE)
    @PostMapping("/sod")
    ResponseEntity<byte[]> post(Caller.Machine line, HttpServletRequest request) {
        SodForm form = form(request);
        return answer(form.worker(workers, line.facility()), form, line);
    }

    @AlsoBasic
    @Needs(SUBMITTER)
    @Takes(Lane.SIGNATURE)
    @GetMapping("/sod")
    ResponseEntity<byte[]> get(Caller.Machine line, HttpServletRequest request) {
        return post(line, request);
    }

    @AlsoBasic
    @Needs(SUBMITTER)
    @Takes(Lane.SIGNATURE)
    @PostMapping("/sodworker/{name}")
    ResponseEntity<byte[]> postTo(Caller.Machine line, @PathVariable String name, HttpServletRequest request) {
        return answer(workers.named(line.facility(), name), form(request), line);
    }

    @AlsoBasic
    @Needs(SUBMITTER)
    @Takes(Lane.SIGNATURE)
    @GetMapping("/sodworker/{name}")
    ResponseEntity<byte[]> getFrom(Caller.Machine line, @PathVariable String name, HttpServletRequest request) {
        return postTo(line, name, request);
    }

    /** In SignServer's statuses, and as text. The guards' refusals come here too. */
    @ExceptionHandler
    ResponseEntity<byte[]> refuse(Problem problem, HttpServletRequest request) {
        // The realm is read from the body, which a stranger may never send.
        Threshold.cross(request);
        int status = switch (HttpStatus.valueOf(problem.body().status())) {
            case UNPROCESSABLE_CONTENT -> HttpStatus.BAD_REQUEST.value();
            case CONFLICT -> HttpStatus.SERVICE_UNAVAILABLE.value();
            default -> problem.body().status();
        };
        ResponseEntity.BodyBuilder answer = ResponseEntity.status(status);
        if (status == HttpStatus.UNAUTHORIZED.value()) {
            answer.header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"" + realm(request) + "\"");
        }
        return text(answer, problem.body().detail());
    }

    private ResponseEntity<byte[]> answer(Worker worker, SodForm form, Caller.Machine line) {
        boolean display = form.value("displayCert").isPresent();
        if (!display && form.value("downloadCert").isEmpty()) {
            return ResponseEntity.ok()
                    .contentType(MediaType.APPLICATION_OCTET_STREAM)
                    .body(signing.sign(worker, form, line));
        }
        Optional<Certificate> certificate = signing.certificate(worker, form, line.facility());
        if (certificate.isEmpty()) {
            return text(ResponseEntity.ok(), "This worker has no signing certificate at the moment.");
        }
        if (display) {
            return text(ResponseEntity.ok(), describe(certificate.get()));
        }
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_OCTET_STREAM)
                .header(HttpHeaders.CONTENT_DISPOSITION, "filename=cert.crt")
                .body(certificate.get().encoded());
    }

    private static SodForm form(HttpServletRequest request) {
        try {
            return new SodForm(request.getParameterMap());
        } catch (InvalidParameterException _) {
            // Its own text quotes the value, which may be a holder's data.
            throw new Problem(HttpStatus.BAD_REQUEST, "The form is larger than 2 MB, or is not URL-encoded UTF-8.");
        }
    }

    /** With the name that was asked for. The caller is not known, so nothing is looked up. */
    private static String realm(HttpServletRequest request) {
        Map<?, ?> path = (Map<?, ?>) request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE);
        try {
            SodForm form = form(request);
            return Optional.ofNullable(path.get("name"))
                    .map(Object::toString)
                    .or(() -> form.value("workerId"))
                    .or(() -> form.value("workerName"))
                    .filter(name -> name.matches(Workers.NAME))
                    .map(name -> REALM + " " + name)
                    .orElse(REALM);
        } catch (Problem _) {
            return REALM;
        }
    }

    private static String describe(Certificate certificate) {
        return "Subject: %s\nIssuer: %s\nSerial: %x\nValid: %s to %s\n%s"
                .formatted(
                        certificate.subject(),
                        certificate.issuer(),
                        certificate.serial(),
                        certificate.validity().notBefore(),
                        certificate.validity().notAfter(),
                        Pem.encode("CERTIFICATE", certificate.encoded()).strip());
    }

    private static ResponseEntity<byte[]> text(ResponseEntity.BodyBuilder answer, String text) {
        return answer.contentType(TEXT).body((text + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
