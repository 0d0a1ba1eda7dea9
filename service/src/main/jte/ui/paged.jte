@import gg.jte.Content
@import java.util.List
@import org.chancery.service.api.Page
@import org.chancery.service.console.Frame
@param Frame frame
@param Page<?> page
@param String label
@param List<String> columns
@param Content rows
@param Content empty
<%-- One page of a list, or its empty state. A page has one such list. --%>
@if(page.items().isEmpty())
    ${empty}
@else
    @template.ui.table(label = label, columns = columns, rows = rows)
@endif
@if(page.next() != null || !frame.onFirstPage())
    <nav class="pager" aria-label="Pages of ${label}">
        @if(!frame.onFirstPage())<a class="button" href="${frame.pageAfter(null)}">First page</a>@endif
        @if(page.next() != null)<a class="button" rel="next" href="${frame.pageAfter(page.next())}">Next page</a>@endif
    </nav>
@endif
