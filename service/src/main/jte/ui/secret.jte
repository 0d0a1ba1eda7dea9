@param String label
@param String value
<%-- Something that is shown once. --%>
<div class="secret">
    <span class="label">${label}</span>
    <code>${value}</code>
    <button type="button" data-copy="${value}" aria-live="polite" hidden>Copy</button>
</div>
