@import gg.jte.Content
@import java.util.List
@param String label
@param List<String> columns
@param Content rows
<%-- A column whose name starts with # holds numbers; give its cells the class "number". A table that is too wide scrolls, by keyboard too. --%>
<div class="table" role="group" aria-label="${label}" tabindex="0">
    <table>
        <caption class="unseen">${label}</caption>
        <thead>
        <tr>
            @for(String column : columns)
                @if(column.isEmpty())
                    <th scope="col"><span class="unseen">Actions</span></th>
                @else
                    <th scope="col" class="${column.startsWith("#") ? "number" : null}">${column.replaceFirst("^#", "")}</th>
                @endif
            @endfor
        </tr>
        </thead>
        <tbody>${rows}</tbody>
    </table>
</div>
