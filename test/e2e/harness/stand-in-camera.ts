import type { Page } from 'playwright-core';

export interface Conditions {
  /** In pixels of a 640 by 480 frame. */
  blur?: number;
  /** In degrees: turned in the frame, and leant back from the camera. */
  turn?: number;
  lean?: number;
  /** 1 is a well-lit room. */
  light?: number;
}

/** Gives the page a camera that films whatever `holdUp` last showed it. Call it before the page loads. */
export async function installCamera(page: Page) {
  await page.addInitScript(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    const frame = context.createImageData(640, 480);
    let draw = 1;

    let held:
      { picture: ImageBitmap; conditions: Required<Conditions>; frames: number } | undefined;

    (window as any).holdUp = async (png: string, conditions: Required<Conditions>) => {
      const bytes = Uint8Array.from(atob(png), (one) => one.charCodeAt(0));
      held = { picture: await createImageBitmap(new Blob([bytes])), conditions, frames: 0 };
    };
    const film = () => {
      if (!held) return;
      const { picture, conditions } = held;
      const { blur, lean, light } = conditions;
      // No hand is quite still, and no two frames have the same grain.
      const turn = conditions.turn + 2 * Math.sin(held.frames++);
      const flat = new OffscreenCanvas(640, 480);
      const pen = flat.getContext('2d')!;
      pen.translate(320, 240);
      pen.rotate((turn * Math.PI) / 180);
      // Row by row, the further ones smaller, as a screen looks when it leans back.
      const [sin, cos] = [Math.sin((lean * Math.PI) / 180), Math.cos((lean * Math.PI) / 180)];
      for (let row = 0; row < picture.height; row++) {
        const down = (row / picture.height - 0.5) * 300;
        const scale = 600 / (600 - down * sin);
        pen.drawImage(
          picture,
          0,
          row,
          picture.width,
          1,
          -150 * scale,
          down * cos * scale,
          300 * scale,
          2,
        );
      }
      context.filter = 'none';
      context.fillStyle = '#555';
      context.fillRect(0, 0, 640, 480);
      context.filter = `blur(${blur}px)`;
      context.drawImage(flat, 0, 0);

      const { data } = context.getImageData(0, 0, 640, 480);
      for (let at = 0; at < data.length; at += 4) {
        draw = (draw * 48271) % 2147483647;
        const grain = (draw / 2147483647 - 0.5) * 12;
        frame.data.fill(20 + data[at] * 0.9 * light + grain, at, at + 3);
        frame.data[at + 3] = 255;
      }
    };
    navigator.mediaDevices.getUserMedia = async () => {
      setInterval(() => {
        film();
        context.putImageData(frame, 0, 0);
      }, 200);
      return canvas.captureStream();
    };
  });
}

export async function holdUp(page: Page, png: Buffer, conditions: Conditions = {}) {
  await page.evaluate(([picture, given]) => (window as any).holdUp(picture, given), [
    png.toString('base64'),
    { blur: 0, turn: 0, lean: 0, light: 1, ...conditions },
  ] as const);
}
