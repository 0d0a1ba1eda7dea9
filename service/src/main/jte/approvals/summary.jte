@import org.chancery.service.console.Text
@param String text
<div class="summary">
    @for(String paragraph : text.lines().toList())
        <p>@for(String sentence : Text.sentences(Text.prose(paragraph)))<span>${sentence} </span>@endfor</p>
    @endfor
</div>
