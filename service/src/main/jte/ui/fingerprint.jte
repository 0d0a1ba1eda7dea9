@import org.chancery.service.console.Text
@param String hex
@param boolean brief = false
<%-- In groups to read aloud, which copy without the gaps. The brief form only tells things apart in a list. --%>
@if(brief)
    <code class="fingerprint brief" title="${hex}">${hex.substring(0, Math.min(12, hex.length()))}…</code>
@else
    <code class="fingerprint">@for(String group : Text.groups(hex))<span>${group}</span>@endfor</code>
@endif
