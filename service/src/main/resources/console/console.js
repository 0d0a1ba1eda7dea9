// Conveniences only: every page works without scripts.
'use strict';

for (const button of document.querySelectorAll('[data-print]')) {
  button.hidden = false;
  button.addEventListener('click', () => window.print());
}

// Browsers offer the clipboard only over HTTPS and on loopback.
for (const button of navigator.clipboard ? document.querySelectorAll('[data-copy]') : []) {
  button.hidden = false;
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = 'Copied';
  });
}

// A part that renews itself holds still while it is paused, or a person is using it.
function heldStill(part) {
  const pause = part.querySelector('[data-live]');
  const inUse = part.contains(document.activeElement) && document.activeElement !== pause;
  return pause !== null && (!pause.checked || inUse || part.querySelector('details[open]') !== null);
}

for (const moment of ['htmx:beforeRequest', 'htmx:beforeSwap']) {
  document.addEventListener(moment, (event) => {
    if (heldStill(event.target)) {
      event.preventDefault();
    }
  });
}
