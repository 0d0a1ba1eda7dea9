@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.migration.RehearsalForm
@param RehearsalForm screen
@param Frame frame
!{var comparison = screen.comparison(); var rehearsal = comparison.rehearsal(); var classical = comparison.chains().getFirst(); var postQuantum = comparison.chains().getLast();}
@template.ui.heading(frame = frame, title = "Rehearsal", lead = "Issues a specimen in each mode with throw-away keys, to show what your own algorithms and chips would cost. It changes nothing.")
@if(screen.rehearsed())
    @template.migration.cards(comparison = comparison, foot = mode -> @`@template.ui.button(frame = frame, href = "/console/migration/mode?mode=" + mode, label = "Choose " + mode)`)
    @template.migration.charts(comparison = comparison)
    <h2>Rehearse again</h2>
@endif
<div class="card">
    @template.ui.form(frame = frame, action = "/console/migration/rehearsal", content = @`
        <div class="columns">
            @template.ui.select(frame = frame, name = "classicalCsca", label = "Classical CSCA", options = RehearsalForm.algorithms(false), value = classical.csca().algorithm())
            @template.ui.select(frame = frame, name = "classicalDs", label = "Classical Document Signer", options = RehearsalForm.algorithms(false), value = classical.ds().algorithm())
        </div>
        <div class="columns">
            @template.ui.select(frame = frame, name = "postQuantumCsca", label = "Post-quantum CSCA", options = RehearsalForm.algorithms(true), value = postQuantum.csca().algorithm())
            @template.ui.select(frame = frame, name = "postQuantumDs", label = "Post-quantum Document Signer", options = RehearsalForm.algorithms(true), value = postQuantum.ds().algorithm())
        </div>
        @template.ui.field(frame = frame, name = "chip", label = "Chip", value = rehearsal.chip(), hint = "A profile, or figures such as acme,capacity=80000,largest-file=32767.")
        <div class="columns">
            @template.ui.field(frame = frame, name = "portraitBytes", label = "Portrait", type = "number", value = Text.number(rehearsal.portraitBytes()), hint = "Its size in bytes.")
            @template.ui.field(frame = frame, name = "blockSize", label = "Block size", type = "number", value = Text.number(rehearsal.blockSize()), hint = "The bytes that a reader asks for at a time.")
        </div>
        @template.ui.checkbox(frame = frame, name = "measure", label = "Measure the signing rate on this installation's vaults", hint = "It slows production for a moment, and is recorded in the audit trail.")
        <p class="hint">SLH-DSA and large RSA keys can take a minute.</p>
        <button class="primary">Rehearse</button>
    `)
</div>
