@import gg.jte.Content
@import org.chancery.service.console.Frame
@param Frame frame
@param String id
@param Content content
@param int seconds = 10
@param boolean running = true
<%-- A part of the page that renews itself from the page's own address, for as long as it is running. --%>
@if(running && frame.opened())
    <div id="${id}" hx-get="${frame.address()}" hx-trigger="every ${seconds}s" hx-select="#${id}" hx-swap="outerHTML">
        ${content}
        <label class="choice live"><input type="checkbox" data-live checked> Keep this up to date</label>
    </div>
@else
    <div id="${id}">${content}</div>
@endif
