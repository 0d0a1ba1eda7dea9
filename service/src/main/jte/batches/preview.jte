@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.BatchUpload
@param Frame frame
@param BatchUpload screen
!{var preview = screen.preview().orElseThrow();}
@if(preview.acceptable())
    <div class="note ${preview.badRows() == 0 ? "good" : "warning"}" role="status">
        <strong>${preview.badRows() == 0 ? "Every row is good" : Text.count(preview.badRows(), "bad row") + " will be left out"}</strong>
        <p>Nothing is issued until you send it. A number that is sent is used for good.</p>
        @template.ui.form(frame = frame, action = "/console/batches/new/sending", content = @`
            @template.batches.kept(files = screen.files())
            @for(var field : screen.asChecked().entrySet())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
            <button class="primary">Send ${Text.count(preview.documents(), "document")} to ${screen.asChecked().get("facility")}</button>
        `)
    </div>
@else
    <p class="note bad" role="status"><strong>This batch cannot be sent as it is</strong> Nothing was issued. Correct the file and <a href="#again">check it again</a>.</p>
@endif
<dl class="tiles">
    <div><dt>Good rows</dt><dd>${Text.number(preview.documents())}</dd></div>
    <div><dt>Bad rows</dt><dd>${Text.number(preview.badRows())}</dd></div>
    <div><dt>Checked against the chip</dt><dd class="named anywhere">${preview.chip()}</dd></div>
</dl>
@for(String note : preview.notes())<p class="note info anywhere">${BatchUpload.worded(note)}</p>@endfor
@if(preview.errorCount() > 0)
    <h2>${Text.count(preview.errorCount(), "error")}</h2>
    @template.ui.table(label = "Errors by row", columns = List.of("Row", "Column", "What to change"), rows = @`
        @for(var error : preview.errors().stream().limit(BatchUpload.ERRORS_IN_VIEW).toList())
            <tr>
                <th scope="row">${error.row()}</th>
                <td>@if(error.field() == null)The whole row@else<code>${error.field()}</code>@endif</td>
                <td>${Text.sentence(BatchUpload.worded(error.message()))}</td>
            </tr>
        @endfor
    `)
    <p>
        @if(preview.errorCount() > BatchUpload.ERRORS_IN_VIEW)These are the first ${BatchUpload.ERRORS_IN_VIEW}.@endif
        <a href="/console/batches/checks/${preview.id().toString()}/errors.csv">Download all errors as CSV</a>
    </p>
@endif
@if(!preview.samples().isEmpty())
    <h2>The first good rows</h2>
    @template.ui.table(label = "The first good rows", columns = List.of("Row", "Machine readable zone"), rows = @`
        @for(var sample : preview.samples().stream().limit(BatchUpload.SAMPLES_IN_VIEW).toList())
            <tr><th scope="row">${sample.row()}</th><td><pre class="mrz">${String.join("\n", sample.mrz())}</pre></td></tr>
        @endfor
    `)
@endif
