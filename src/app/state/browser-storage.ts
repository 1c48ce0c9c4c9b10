// What the browser promises about saved data. Safari before 17 has no `navigator.storage.estimate`.

export async function roomInBrowser(): Promise<StorageEstimate> {
  return (await navigator.storage?.estimate?.()) ?? {};
}

/** Whether the browser has promised not to clear it when space runs low. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.()) ?? false;
}

export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Safari, and so every browser on an iPad, spares only an app on the Home Screen or in the Dock. */
export function isErasedAfterAWeek(): boolean {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return navigator.vendor.startsWith('Apple') && !isInstalled;
}
