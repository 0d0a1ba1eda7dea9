@import org.chancery.icao.lds.Portrait
@import org.chancery.service.api.Words
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.DataPage
@import org.chancery.service.console.batches.Naming
@param DataPage screen
@param Frame frame
!{var document = screen.document(); String path = Naming.document(document.id());}
@template.ui.heading(frame = frame, title = "Data page of " + Naming.number(document.documentNumber(), document.id()), actions = @`<a class="button" href="${path}">Back to the document</a>`)
@if(screen.holder().isEmpty())
    @template.ui.empty(title = "The holder's data is not held", text = screen.whyAbsent() + " The number, the expiry and the signature stay on record.")
@else
    !{var holder = screen.holder().get();}
    <p class="note info"><strong>Personal data</strong> The audit trail records that you have seen this page.</p>
    <section class="card data-page" aria-label="As the chip will hold it">
        <div class="face">
            @if(screen.portrait().isEmpty())
                <p>DG2 holds no image that can be read.</p>
            @elseif(screen.portrait().get().format() == Portrait.Format.JPEG)
                <img src="${path}/portrait" alt="The holder's portrait">
            @else
                <p>The portrait is JPEG 2000, which this page cannot draw. <a href="${path}/portrait">Download it</a> for a viewer that can, and delete it afterwards.</p>
            @endif
        </div>
        @if(holder.mrz().isPresent())
            !{var mrz = holder.mrz().get();}
            <dl>
                <div><dt>Type</dt><dd>${mrz.documentCode()}</dd></div>
                <div><dt>Issuing state</dt><dd>${mrz.issuingState()}</dd></div>
                <div><dt>Number</dt><dd>${mrz.documentNumber()}</dd></div>
                @if(holder.fullName().isPresent())<div class="whole"><dt>Name in full</dt><dd><bdi>${holder.fullName().get()}</bdi></dd></div>@endif
                <div class="whole"><dt>Surname in the MRZ</dt><dd>${mrz.primaryIdentifier()}</dd></div>
                <div class="whole"><dt>Given names in the MRZ</dt><dd>${mrz.secondaryIdentifier().isEmpty() ? "None" : mrz.secondaryIdentifier()}</dd></div>
                <div><dt>Nationality</dt><dd>${mrz.nationality()}</dd></div>
                <div><dt>Date of birth</dt><dd>${DataPage.date(mrz.dateOfBirth())}</dd></div>
                <div><dt>Sex</dt><dd>${Text.label(Words.of(mrz.sex()))}</dd></div>
                <div><dt>Date of expiry</dt><dd>${DataPage.date(mrz.dateOfExpiry())}</dd></div>
            </dl>
            <pre class="mrz">${String.join("\n", mrz.lines())}</pre>
        @endif
    </section>
    @for(String face : holder.faces())<p class="hint">Portrait: ${face}.</p>@endfor
@endif
