@import org.chancery.icao.internal.anchoring.Difference
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.store.Diffs
@param Difference difference
@param Frame frame
@param boolean whole = true
@param boolean withTrusted = true
@param boolean choosing = false
<%-- Only a whole list says anything by what it lacks. While choosing, each added certificate has a box that leaves it out. --%>
!{String added = withTrusted ? "Not trusted here" : "Added"; String removed = withTrusted ? "Trusted, but absent" : "Removed";}
<dl class="tiles">
    <div><dt>${added}</dt><dd>${Text.number(difference.added().size())}</dd></div>
    <div><dt>${withTrusted ? "Trusted already" : "In both"}</dt><dd>${Text.number(difference.inBoth())}</dd></div>
    @if(whole)<div><dt>${removed}</dt><dd>${Text.number(difference.removed().size())}</dd></div>@endif
    <div><dt>Expiring soon</dt><dd>${Text.number(difference.expiring().size())}</dd></div>
</dl>
@template.pkd.entries(frame = frame, title = added, entries = difference.added(), choosing = choosing)
@if(whole)@template.pkd.entries(frame = frame, title = removed, entries = difference.removed())@endif
@template.pkd.entries(frame = frame, title = "Links to keys that had none", entries = difference.newlyLinked())
@template.pkd.entries(frame = frame, title = "Expiring within " + Text.span(Diffs.USUAL_HORIZON) + ", with no later certificate", entries = difference.expiring())
