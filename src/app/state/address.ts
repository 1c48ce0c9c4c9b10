/** Links that teachers have handed out begin with this, so it never changes. */
export const SIT_ADDRESS = 'sit';

/** `addressOf('catalogue', id)` is `#/catalogue/<id>`. */
export function addressOf(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

export function partsOf(hash: string): string[] {
  return hash.replace(/^#/, '').split('/').filter(Boolean).map(decode);
}

// A mangled link should reach the not-found screen, not stop the app.
function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
