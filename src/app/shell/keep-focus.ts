import type { Attachment } from 'svelte/attachments';

const LANDING_PLACES = 'li, [role=group], form, section, main';

/**
 * A control that gives way to the next step, or is disabled, takes the focus with it, and a screen
 * reader then starts again from the top. This hands the focus to the nearest part that is left.
 */
export const keepFocus: Attachment<HTMLElement> = (screen) => {
  /** The control that last had focus, and then each element around it. */
  let trail: HTMLElement[] = [];

  function remember(event: FocusEvent) {
    trail = event.composedPath().filter((target) => target instanceof HTMLElement);
  }

  function recover() {
    const [control, ...around] = trail;
    if (!control || (control.isConnected && !control.matches(':disabled'))) return;
    if (document.activeElement !== document.body && document.activeElement !== control) return;
    const place = around.find((part) => part.isConnected && part.matches(LANDING_PLACES));
    if (!place) return;
    if (!place.hasAttribute('tabindex')) place.tabIndex = -1;
    place.focus({ preventScroll: true });
  }

  const changes = new MutationObserver(recover);
  changes.observe(screen, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  screen.addEventListener('focusin', remember);
  return () => {
    changes.disconnect();
    screen.removeEventListener('focusin', remember);
  };
};
