// The browser may still be reading a large file long after the click.
const KEEP_MS = 60_000;

/** Hands a file to the browser to save. */
export function offerFile(name: string, content: Uint8Array | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: 'application/octet-stream' }),
  );
  link.download = name.replace(/[\\/:*?"<>|]+/g, ' ').trim();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
