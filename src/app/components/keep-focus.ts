import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/** For an element whose buttons give way to the next step, and would take the focus with them. */
export const keepFocus: Attachment<HTMLElement> = (element) => {
  async function catchFocus({ target }: Event) {
    // The button's own handler runs after this one.
    await new Promise(requestAnimationFrame).then(tick);
    const hasGone = target instanceof Node && !target.isConnected;
    if (hasGone && document.activeElement === document.body) element.focus({ preventScroll: true });
  }
  element.tabIndex = -1;
  element.addEventListener('click', catchFocus);
  return () => element.removeEventListener('click', catchFocus);
};
