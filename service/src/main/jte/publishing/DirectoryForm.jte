@import java.util.List
@import org.chancery.icao.ldif.internal.PkdLayout
@import org.chancery.service.console.Frame
@import org.chancery.service.console.publishing.Choices
@import org.chancery.service.console.publishing.DirectoryForm
@import org.chancery.service.pkd.Edition
@import org.chancery.service.pkd.Reach
@param DirectoryForm screen
@param Frame frame
!{var current = screen.current().orElse(null);}
@template.ui.heading(frame = frame, title = current == null ? "Add a directory" : "Settings of " + current.name(), lead = "The PKD writes to it over TLS, unless it is on this machine.")
<div class="card">
    @template.ui.form(frame = frame, action = "/console/pkd/publishing/directories/settings", files = true, content = @`
        @template.ui.field(frame = frame, name = "name", label = "Name", hint = "A directory that has this name already gets these settings.")
        @template.ui.field(frame = frame, name = "url", label = "Address", value = current == null ? "" : current.url(), hint = "Such as ldaps://directory.example:636.")
        @template.ui.field(frame = frame, name = "bindDn", label = "Bind DN", value = current == null ? "" : current.bindDn())
        @template.ui.field(frame = frame, name = "password", label = "Password", type = "password", autocomplete = "new-password", hint = "It is needed with every change, and is never shown.")
        @template.ui.field(frame = frame, name = "base", label = "Base", required = false, value = current == null ? "" : current.base(), hint = "An entry that exists. Usually " + PkdLayout.DOWNLOAD + ".")
        @template.ui.choices(frame = frame, name = "edition", label = "Edition", options = Choices.EDITIONS, chosen = List.of((current == null ? Edition.CONFORMANT : current.edition()).toString()))
        @template.ui.choices(frame = frame, name = "reach", label = "Whose objects", options = Choices.REACHES, chosen = List.of((current == null ? Reach.OWN : current.reach()).toString()))
        @template.ui.upload(frame = frame, name = "trust", label = "The server's CA certificate", required = false, hint = "Give it with every change. Without one, the Java runtime's authorities are trusted.")
        <button class="primary">Save</button>
    `)
</div>
