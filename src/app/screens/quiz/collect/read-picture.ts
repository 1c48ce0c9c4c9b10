/**
 * The text of the QR code in a photo or a camera's frame, or undefined if none can be made out.
 * A picture is shrunk to `widest` first, since more pixels add time and no detail that a code needs.
 */
export async function qrCodeIn(
  picture: CanvasImageSource,
  size: { width: number; height: number },
  widest: number,
): Promise<string | undefined> {
  // The library that draws our codes can read them too, but not from a screen that leans back.
  const { default: readCode } = await import('jsqr');
  const scale = Math.min(1, widest / Math.max(size.width, size.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(size.width * scale);
  canvas.height = Math.round(size.height * scale);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context || canvas.width === 0) return undefined;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
  return readCode(data, width, height, { inversionAttempts: 'dontInvert' })?.data || undefined;
}
