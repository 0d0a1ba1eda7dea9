@import org.chancery.service.console.Frame
@param Frame frame
!{String path = "/console/keys/restoration";}
<p class="note bad">The high-water mark is not in its folder, so nothing is signed. If the operator can put it back, signing goes on by itself.</p>
@if(frame.mayPost(path + "/new-mark"))
    <section class="card">
        <h2>If the database was restored, or may have been</h2>
        <p>Everybody is signed out. Sign in again, and this page shows the steps to go on.</p>
        @template.ui.confirmed(frame = frame, action = path + "/declaration", label = "Say that it was restored", about = "")
    </section>
    <section class="card">
        <h2>If only the mark was lost</h2>
        <p>Check first that the audit trail ends with the last thing that was done.</p>
        @template.ui.form(frame = frame, action = path + "/new-mark", content = @`
            @template.ui.field(frame = frame, name = "reason", label = "How the mark was lost")
            <button class="primary">Ask for approval</button>
        `)
    </section>
@endif
