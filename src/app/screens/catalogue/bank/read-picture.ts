import { InputError } from '../../../../domain/input-error';

const LONGEST_SIDE = 800;
const QUALITY = 0.8;

/** A small copy, as a data address. Redrawing also drops a photograph's place and time. */
export async function smallCopyOf(file: Blob): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new InputError('That is not a picture that this browser can open. Try a PNG or a JPEG.');
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // A diagram with a clear background would vanish in dark mode.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', QUALITY);
}
