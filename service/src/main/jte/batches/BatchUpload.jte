@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.batches.BatchUpload
@param BatchUpload screen
@param Frame frame
!{var files = screen.files(); boolean checked = screen.preview().isPresent();}
@template.ui.heading(frame = frame, title = checked ? "Preview of the batch" : "Upload a batch", lead = checked ? "" : "Every row is checked first, and you see the result before anything is issued.", actions = @`
    @if(files.file().isPresent() || files.portraits().isPresent())
        @template.ui.action(frame = frame, action = "/console/batches/new/discarding", label = "Discard these files")
    @endif
`)
@if(checked)
    @template.batches.preview(frame = frame, screen = screen)
    <h2 id="again">Change something, and check again</h2>
@endif
@if(screen.facilities().isEmpty())
    @template.ui.empty(title = "No facility takes uploads", text = "An administrator adds facilities under Access. One that takes only sealed batches is not offered here.")
@else
    <div class="card">
        @template.ui.form(frame = frame, action = "/console/batches/new", files = true, content = @`
            @template.batches.kept(files = files)
            <div class="columns">
                @template.ui.select(frame = frame, name = "facility", label = "Facility", options = Option.of(screen.facilities()), none = screen.facilities().size() == 1 ? null : "Choose one")
                @template.ui.select(frame = frame, name = "format", label = "Format", options = BatchUpload.formats())
            </div>
            <div class="columns">
                @template.ui.select(frame = frame, name = "bad-rows", label = "If some rows are bad", options = List.of(new Option("refuse", "Send none of the batch"), new Option("skip", "Leave them out, and send the rest")))
                @template.ui.select(frame = frame, name = "priority", label = "Priority", options = BatchUpload.priorities(), value = "normal")
            </div>
            <details open="${screen.hasFinerOptions()}">
                <summary>Dates, encoding and chips</summary>
                <div class="columns">
                    @template.ui.select(frame = frame, name = "date-order", label = "Order of dates", hint = "How to read 03/04/1990.", none = "As the file shows", options = List.of(new Option("dmy", "Day, month, year"), new Option("mdy", "Month, day, year"), new Option("ymd", "Year, month, day")))
                    @template.ui.field(frame = frame, name = "births-from", label = "Births from", type = "number", required = false, hint = "The earliest year that two digits can mean.")
                    @template.ui.field(frame = frame, name = "encoding", label = "Encoding", required = false, hint = "Such as windows-1250, if it is not Unicode.")
                    @template.ui.field(frame = frame, name = "chip", label = "Chip", required = false, hint = "Such as generic,capacity=80000, if not the facility's own.")
                    @template.ui.select(frame = frame, name = "access", label = "Access to the chip", none = "PACE, where the chip has it", options = List.of(new Option("pace", "PACE"), new Option("bac", "BAC"), new Option("both", "Both")))
                    @template.ui.select(frame = frame, name = "face-encoding", label = "Face encoding", none = "By the date of issue", options = List.of(new Option("19794-5", "ISO/IEC 19794-5"), new Option("39794-5", "ISO/IEC 39794-5")))
                    @template.ui.select(frame = frame, name = "lds", label = "LDS version", none = "1.8", options = List.of(new Option("1.7", "1.7")))
                </div>
            </details>
            <div class="columns">
                @template.ui.upload(frame = frame, name = "file", label = "Batch file", required = files.file().isEmpty(),
                    hint = files.file().map(kept -> "Kept: " + kept.label() + ". Choose another to replace it.").orElse("CSV, ZIP or NDJSON, of up to 2 GB."))
                @template.ui.upload(frame = frame, name = "portraits", label = "Portraits", several = true, required = false,
                    hint = files.portraits().map(kept -> "Kept: " + kept.label() + ". Others replace them all.").orElse("All the files that a CSV file names."))
            </div>
            <button class="${checked && screen.preview().get().acceptable() ? null : "primary"}">${checked ? "Check again" : "Check the batch"}</button>
        `)
    </div>
    @if(!checked)
        <p class="hint">A CSV file has a holder on each row, with the columns <code>document_number</code>, <code>surname</code>, <code>given_names</code>, <code>nationality</code>, <code>date_of_birth</code>, <code>sex</code>, <code>date_of_expiry</code> and <code>portrait</code>.</p>
    @endif
@endif
