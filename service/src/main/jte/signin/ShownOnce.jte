@import org.chancery.service.console.Frame
@import org.chancery.service.console.signin.ShownOnce
@param ShownOnce screen
@param Frame frame
@template.ui.heading(frame = frame, title = screen.title())
<section class="card">
    @if(screen.secret() == null)
        <p>This form was sent before, and its secret was shown then. It cannot be shown again.</p>
    @else
        <p class="note warning"><strong>You see this only once</strong> ${screen.advice()}</p>
        @template.ui.secret(label = screen.label(), value = screen.secret())
    @endif
    <a class="button" href="${screen.back()}">Done</a>
</section>
