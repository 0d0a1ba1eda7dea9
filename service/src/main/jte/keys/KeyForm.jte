@import org.chancery.service.console.Frame
@import org.chancery.service.console.keys.KeyForm
@param KeyForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = screen.first() ? "Make the CSCA's first key" : "Start a rollover",
    lead = screen.first() ? "It is active as soon as it is approved." : "The new key is made and linked from the present one. That one goes on signing until the new key is activated, in a later ceremony.")
@if(!screen.first())
    <ol class="steps" aria-label="Stages of a rollover">
        <li aria-current="step">1. Make the key</li><li>2. Back it up</li><li>3. Notify other states</li><li>4. Activate, 90 days later</li>
    </ol>
@endif
<div class="card">
    @template.ui.form(frame = frame, action = "/console/keys/rollover", content = @`
        @template.keys.keyFields(frame = frame, prefix = "", vaults = screen.vaults())
        @if(!screen.first())
            <details open="${frame.fields().refused()}">
                <summary>Exceptions</summary>
                @if(frame.isTest())
                    @template.ui.checkbox(frame = frame, name = "activate", label = "Skip the stages, and activate it at once", hint = "Only a test installation can.")
                @endif
                @template.ui.checkbox(frame = frame, name = "withoutLink", label = "Make no link", hint = "Only if the present key is lost. Every other state must then confirm the new one with you.")
            </details>
        @endif
        <button class="primary">Ask for approval</button>
    `)
</div>
