@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.firstrun.InstallationStep
@import org.chancery.service.console.firstrun.Step
@param InstallationStep screen
@param Frame frame
!{var about = screen.progress().draft().about();}
@template.firstrun.steps(step = Step.INSTALLATION)
@template.ui.heading(frame = frame, title = "Whose installation is this?", lead = "These answers go into every certificate, and cannot be changed later.")
<section class="card">
    @template.firstrun.form(frame = frame, progress = screen.progress(), action = Step.INSTALLATION.path(), content = @`
        @template.ui.choices(frame = frame, name = "purpose", label = "Purpose", chosen = List.of(about.purpose().toString()), options = List.of(
            new Option("test", "Test", "Every key and every page is marked TEST."),
            new Option("production", "Production", "Its keys sign real documents.")))
        @template.ui.field(frame = frame, name = "state", label = "Issuing state", value = about.state(), hint = "Its code in the MRZ, such as NLD, or UTO for specimens.")
        @template.ui.field(frame = frame, name = "organization", label = "Organization", value = about.organization(), hint = "The issuing authority, as certificates name it.")
        @template.ui.field(frame = frame, name = "contact", label = "Contact", value = about.contact(), hint = "An e-mail address or URL at which other states reach the authority.")
        @template.ui.choices(frame = frame, name = "roles", label = "Roles that it plays", several = true, chosen = about.roles().stream().map(Object::toString).toList(), options = List.of(
            new Option("csca", "CSCA", "Holds the country's root keys, certifies signers and issues CRLs."),
            new Option("signer", "Signer", "Signs documents and hands them to the encoders."),
            new Option("pkd", "PKD", "Publishes the country's certificates, and keeps those of others.")))
        @template.ui.field(frame = frame, name = "crlUrls.classical", label = "Address of the classical CRL", type = "lines", value = String.join("\n", about.crlUrls().classical()), hint = "Only for a CSCA. Up to four, one on each line. They must last as long as the last document.")
        @template.ui.field(frame = frame, name = "crlUrls.postQuantum", label = "Address of the post-quantum CRL", type = "lines", value = String.join("\n", about.crlUrls().postQuantum()), hint = "Only for a CSCA, even if that line comes later.")
        <button class="primary">Continue</button>
    `)
</section>
