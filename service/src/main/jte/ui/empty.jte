@import gg.jte.Content
@param String title
@param String text
@param Content action = null
<%-- Says what would be here, and how it gets here. --%>
<div class="empty">
    <strong>${title}</strong>
    <p>${text}</p>
    ${action}
</div>
